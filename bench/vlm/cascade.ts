// Measures the cascade `thrifty` beside its cheap judge, and prints the share of calls it saved.
// Usage: tsx bench/vlm/cascade.ts PAIRS CONFIG OUT
import { readEvalFlags } from '../../src/cli/eval-flags.js'
import { withServices } from '../../src/cli/with-services.js'
import { localJudges } from '../../src/eval/calls/judges.js'
import { renderText } from '../../src/eval/report/terminal.js'
import { runEval } from '../../src/eval/run.js'

const [path, config, out] = process.argv.slice(2)
// Afresh, because a resumed call never reaches the cascade's count.
const flags = { kind: 'pairs', path, out, judge: ['baseline', 'thrifty'], fresh: true }
const { options } = readEvalFlags({ ...flags, concurrency: '1' }, {})
const settings = { config, workers: ['1'], threads: ['1'], deadlineSeconds: ['900'] }

await withServices(settings, async ({ scoring, calculators }) => {
  const report = await runEval(options, { judges: localJudges(scoring), calculators })
  console.log(renderText(report, 120), (await scoring.judges.get('thrifty')).inner.details)
})
