// Fails unless a real server puts the upstream judge's image into its model's prompt, as its own
// count of tokens shows. It checks the protocol, not the model.
// Usage: npx tsx bench/upstream/real-images.ts URL MODEL
import assert from 'node:assert/strict'
import sharp from 'sharp'
import { createServices } from '../../src/scoring/services.js'
import { scoringSettings } from '../../src/scoring/settings.js'

const [url, model] = process.argv.slice(2)
assert(url && model, 'usage: real-images.ts URL MODEL')

const api_key_env = process.env.JUDGE_API_KEY ? 'JUDGE_API_KEY' : undefined
const server = { kind: 'upstream', url, model, api_key_env, timeout_seconds: 300 }
// A retry's tokens would count too.
const seeing = { ...server, preset: 'match', images: true, retries: 0 }
const { scoring, registry } = await createServices(
  scoringSettings.parse({ judges: { seeing }, deadline_seconds: 900 }),
)

async function promptTokens(images: string[]): Promise<number> {
  registry.resetMetrics()
  const colour = { question: 'What colour is it?', reference: 'red', responses: ['Red.'] }
  await scoring.score({ ...colour, images, judge: 'seeing' })
  return Number(/upstream_tokens_total\{.*"prompt"\} (\d+)/.exec(await registry.metrics())?.[1])
}

try {
  const red = sharp({ create: { width: 256, height: 256, channels: 3, background: 'red' } })
  const withImage = await promptTokens([(await red.png().toBuffer()).toString('base64')])
  const without = await promptTokens([])
  console.log(`prompt tokens: ${withImage} with the image, ${without} without`)
  assert(withImage > without, 'the image added no tokens')
} finally {
  await scoring.judges.close()
}
