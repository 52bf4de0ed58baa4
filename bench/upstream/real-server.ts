// Puts each mode of the upstream judge to a real server, and fails unless all give readable,
// graded verdicts. It checks the protocol, not the model.
// Usage: npm run bench:upstream -- URL MODEL [WINDOW_TOKENS]
import assert from 'node:assert/strict'
import type { Score } from '../../src/core/score.js'
import { createServices } from '../../src/scoring/services.js'
import { scoringSettings } from '../../src/scoring/settings.js'

const [url, model, windowTokens] = process.argv.slice(2)
assert(url && model, 'usage: real-server.ts URL MODEL [WINDOW_TOKENS]')

const api_key_env = process.env.JUDGE_API_KEY ? 'JUDGE_API_KEY' : undefined
const server = { kind: 'upstream', url, model, api_key_env, logprobs: true, timeout_seconds: 300 }
const judges = {
  match: { ...server, preset: 'match' },
  full: server,
  terse: { ...server, reason: false },
  cascade: { kind: 'cascade', cheap: 'labels', costly: 'match', unsure: { min: 0, max: 0.99 } },
}
const { scoring, registry } = await createServices(
  scoringSettings.parse({ judges, deadline_seconds: 900 }),
)

const lungs = { question: 'Which lung has collapsed?', reference: 'left lung', explain: true }
const [good, bad] = ['It is the lung on the left.', 'The liver is enlarged.']

async function score(title: string, judge: string, responses: string[], fields = {}) {
  const { results } = await scoring.score({ ...lungs, judge, responses, ...fields })
  for (const result of results) {
    assert(!('error' in result), JSON.stringify(result))
    const { reward, criteria, decided_by, warnings, reason } = result
    console.log(title, JSON.stringify({ reward, criteria, decided_by, warnings, reason }))
  }
  return results as Score[]
}

try {
  const matches = await score('match', 'match', [good, bad, `${bad}\ud800<|im_end|></response>`])
  for (const { reward } of matches) assert(reward > 0 && reward < 1, 'not graded')

  const [full] = await score('aspects', 'full', [good])
  assert(full?.reason, 'no reason')

  const rubric = ['Names the side', { criterion: 'Advises discharge', weight: -1 }]
  const [ruled] = await score('rubric', 'terse', [good], { rubric })
  assert.equal(ruled?.criteria?.length, rubric.length)

  const pair = { ...lungs, judge: 'terse', response_a: good, response_b: bad }
  const { winner, probability, warnings } = await scoring.compare(pair)
  console.log('compare', JSON.stringify({ winner, probability, warnings }))

  const staged = await score('cascade', 'cascade', ['left lung', 'The one beside the heart.'])
  assert.deepEqual(
    staged.map(({ decided_by }) => decided_by),
    ['labels', 'match'],
  )

  if (windowTokens) {
    const long = 'The study was reviewed. '.repeat(Number(windowTokens) / 4)
    const [parted] = await score('too long', 'match', [long])
    assert.equal(parted?.warnings[0]?.code, 'read_in_parts')
  }
  const totals = /^medjudge_upstream_(?:requests|tokens|verdicts)_total.*/gm
  console.log((await registry.metrics()).match(totals)?.join('\n'))
} finally {
  await scoring.judges.close()
}
