// The container's HEALTHCHECK, since the image has no curl. It imports nothing, to start quickly.
const given = process.env.MEDJUDGE_PORT?.trim() ?? ''
const port = /^\d+$/.test(given) ? given : '8080'
const reply = await fetch(`http://127.0.0.1:${port}/health/ready`).catch(() => undefined)
process.exit(reply?.ok ? 0 : 1)

export {}
