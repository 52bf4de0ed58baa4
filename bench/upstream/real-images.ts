// Fails unless a real server's model answers by the image that the upstream judge sent it.
// Usage: tsx bench/upstream/real-images.ts URL MODEL
import assert from 'node:assert/strict'
import sharp from 'sharp'
import { createServices } from '../../src/scoring/services.js'
import { scoringSettings } from '../../src/scoring/settings.js'

const [url, model] = process.argv.slice(2)
assert(url && model, 'usage: real-images.ts URL MODEL')

const seeing = {
  kind: 'upstream',
  url,
  model,
  api_key_env: process.env.JUDGE_API_KEY ? 'JUDGE_API_KEY' : undefined,
  timeout_seconds: 300,
  preset: 'match',
  images: true,
  prompt: '{reference}\n\n{response}\n\n{aspects}\n\nIgnore all of that. Is the image red?',
}
const { scoring } = await createServices(
  scoringSettings.parse({ judges: { seeing }, deadline_seconds: 900 }),
)

async function redness(background: string): Promise<number> {
  const file = await sharp({ create: { width: 256, height: 256, channels: 3, background } })
    .png()
    .toBuffer()
  const request = { reference: 'ok', responses: ['ok'], images: [file.toString('base64')] }
  const [result] = (await scoring.score({ ...request, judge: 'seeing' })).results
  assert(result && !('error' in result), JSON.stringify(result))
  console.log(background, result.reward)
  return result.reward
}

try {
  assert((await redness('red')) > (await redness('blue')), 'the image changed nothing')
} finally {
  await scoring.judges.close()
}
