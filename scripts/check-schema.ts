// Runs schemathesis, which must be on the PATH, against a local server: no 5xx, and no reply outside
// openapi.yaml. Arguments go to `schemathesis run`, as in `npm run check:schema -- --max-examples 500`.
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { answers, check, freePort, ROOT, SCRATCH, start } from './deploy/programs.js'

const CHECKS = [
  'not_a_server_error',
  'status_code_conformance',
  'content_type_conformance',
  'response_schema_conformance',
]
// A real model, but a tiny one. No root or host is listed, so no generated path or URL is opened.
const judges = { baseline: { bundle: join(ROOT, 'tests/inference/fixtures/bundle-2') } }

// Made-up names would get no further than 404.
writeFileSync(
  join(SCRATCH, 'schemathesis.toml'),
  '[parameters]\n"path.judge" = "baseline"\n"path.id" = "bmi"\n',
)

const port = await freePort()
const url = `http://127.0.0.1:${port}`
const server = start(
  process.execPath,
  ['dist/cli/main.js', 'serve', '--port', `${port}`, '--workers', '1', '--log-level', 'silent'],
  { env: { PATH: process.env.PATH, MEDJUDGE_JUDGES: JSON.stringify(judges) } },
)
await server.until('readiness', () => answers(`${url}/health/ready`))
const { status, error } = spawnSync(
  'schemathesis',
  [
    ...['run', join(ROOT, 'openapi.yaml'), '--url', url, '--checks', CHECKS.join()],
    ...['--seed', '1', '--max-examples', '25', '--suppress-health-check', 'all'],
    // Past the server's own deadline, so that a busy machine fails nothing.
    ...['--request-timeout', '120'],
    ...process.argv.slice(2),
  ],
  { cwd: SCRATCH, stdio: 'inherit' },
)
await server.stop()
check(status === 0, error ? `cannot run schemathesis: ${error.message}` : 'schemathesis')
