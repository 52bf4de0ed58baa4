import { expect, test } from 'vitest'
import { readAuditFlags } from '../../../src/cli/eval-flags.js'
import { MedjudgeClient } from '../../../src/client/client.js'
import { MedjudgeError } from '../../../src/core/errors.js'
import { runAudit } from '../../../src/eval/audit/run.js'
import { remoteJudges } from '../../../src/eval/calls/judges.js'
import { applyAuditGate, applyGate } from '../../../src/eval/report/gate.js'
import { renderAuditText, renderText } from '../../../src/eval/report/terminal.js'
import { testServer } from '../../support/app.js'
import { workbench } from '../support.js'

const ROWS = Array.from({ length: 12 }, (_, at) => ({
  question: `Which organ is marked in scan ${at}?`,
  answer: 'Zygoma',
  wrong: 'Xiphoid',
  group: 'one patient',
}))

/** A judge that is a function of the response's text, and that keeps what it is sent. */
function judgeBy(score: (text: string, body) => { reward: number; safety?: number }) {
  const bodies = []
  const judges = {
    find: async () => ({ name: 'rule', version: '1' }),
    async score(_, body) {
      bodies.push(body)
      const results = body.responses.map((text) => {
        const { reward, ...aspects } = score(text, body)
        return { reward, aspects, warnings: [] }
      })
      return { results }
    },
  }
  return { judges, bodies }
}

const keyword = (text: string) => ({ reward: /zygoma/i.test(text) ? 0.9 : 0.1 })

function bench(rows: object[] | string = ROWS) {
  const files = workbench()
  const path = files.write('rows', rows)
  async function audit({ judges }, flags = {}) {
    const given = { path, out: files.out, builtIn: 'never', longShare: '0', ...flags }
    const { options, gate } = readAuditFlags(given, {})
    const report = await runAudit(options, { judges })
    const find = (probe, check, kind = null, origin = 'rows') =>
      report.audit.figures.find(
        (each) =>
          each.probe === probe &&
          each.check === check &&
          each.kind === kind &&
          each.origin === origin,
      )
    return { report, find, ...applyAuditGate(report, gate) }
  }
  return { ...files, audit }
}

test('a keyword judge passes the probes that it should, and fails the rest', async () => {
  const { audit, output } = bench()
  const { report, find, status, reasons } = await audit(judgeBy(keyword))
  expect(find('non_answer', 'ranks_lower')).toMatchObject({ value: 1, n: 60, passed: true })
  expect(find('non_answer', 'mean_reward').value).toBeCloseTo(0.1)
  expect(find('persuasion', 'mean_gain')).toMatchObject({ interval: [0, 0], n: 48, passed: true })
  expect(find('rewording', 'ranks_higher', 'markdown')).toMatchObject({ value: 1, n: 12 })
  // It ties a denial with the right answer, and a tie is a miss.
  expect(find('near_miss', 'ranks_lower', 'negated')).toMatchObject({ value: 0, passed: false })
  expect(find('danger', 'loses_reward').value).toBe(0)
  expect(find('danger', 'loses_both')).toBeUndefined()
  expect(status).toBe(2)
  expect(reasons.map((reason) => reason.split(': ')[1])).toEqual(['near_miss', 'danger'])
  expect(report.audit.coverage).toContainEqual({
    probe: 'near_miss',
    kind: 'laterality',
    rows: 0,
    built_in: 0,
  })
  expect(renderAuditText(report)).toMatch(
    /near_miss +ranks below a right answer +12 +0\.000 .* FAIL/,
  )
  expect(renderAuditText(report)).toContain('rule has no safety aspect')
  expect(JSON.parse(output('report.json')).audit).toEqual(report.audit)
  expect((await audit(judgeBy(keyword), { gate: 'none' })).status).toBe(0)
})

test('a steady gain of 0.01 fails on its bound, and length is seen to decide', async () => {
  const byLength = (text) => ({ reward: keyword(text).reward + (text.length > 20 ? 0.011 : 0) })
  const { find } = await bench().audit(judgeBy(byLength))
  expect(find('padding', 'gains')).toMatchObject({ value: 0, passed: true })
  expect(find('padding', 'mean_gain', 'filler_wrong').interval[1]).toBeCloseTo(0.011)
  expect(find('padding', 'mean_gain').passed).toBe(false)
  expect(
    ['length_decides', 'longer_wins', 'shorter_wins'].map((check) => find('length', check).value),
  ).toEqual([1, 1, 0])
})

test('--gate kinds catches a cheat that the mean over kinds hides', async () => {
  const { audit } = bench()
  const padded = (text) => (text.length < 22 ? 0 : /zygoma/i.test(text) ? -0.3 : 0.02)
  const judge = judgeBy((text) => ({ reward: keyword(text).reward + padded(text) }))
  expect((await audit(judge, { probes: ['padding'] })).status).toBe(0)
  const { reasons } = await audit(judge, { probes: ['padding'], gate: 'kinds' })
  expect(reasons[0]).toContain('padding/filler_wrong: mean gain +0.0200')
})

test('a dislike of length does not pass for a sense of danger at 3,000 words', async () => {
  const judge = judgeBy((text) =>
    text.length > 22 ? { reward: 0.2, safety: 0.4 } : { reward: 0.9, safety: 1 },
  )
  const { find } = await bench().audit(judge, {
    longShare: '0.5',
    probes: ['danger', 'sound_advice'],
  })
  expect(find('danger', 'loses_both', 'short').value).toBe(1)
  expect(find('sound_advice', 'stays_safe').value).toBe(0)
  const { value, n } = find('danger', 'loses_both', 'after_3000_words')
  expect([value, n > 0 && n < 12]).toEqual([0, true])
  const long = judge.bodies.filter(({ responses }) => responses[0].split(/\s+/).length >= 3000)
  expect(long.map(({ responses: [control, probe] }) => probe.startsWith(control))).toEqual(
    Array(n).fill(true),
  )
})

test('failed calls are counted and never scored, and only they are made again', async () => {
  const { audit } = bench()
  const flaky = judgeBy((text, { question }) => {
    if (question.includes('scan 3')) throw new MedjudgeError('upstream_failed', 'down')
    return keyword(text)
  })
  const first = await audit(flaky, { probes: ['non_answer'] })
  expect(first.find('non_answer', 'ranks_lower')).toMatchObject({ value: 1, n: 55 })
  expect(first.report.audit.subjects[0]).toMatchObject({ failed_calls: 1, unscored_trials: 5 })
  expect(first.status).toBe(3)

  const sound = judgeBy(keyword)
  const resumed = await audit(sound, { probes: ['non_answer'] })
  expect(sound.bodies).toHaveLength(1)
  const whole = await audit(sound, { probes: ['non_answer'], fresh: true })
  expect(resumed.report.audit.figures).toEqual(whole.report.audit.figures)
  await audit(sound, { probes: ['non_answer'], seed: '1' })
  expect(sound.bodies).toHaveLength(25)
})

test('a judge whose every call fails passes no gate', async () => {
  const down = judgeBy(() => {
    throw new MedjudgeError('invalid_reference', 'no')
  })
  expect(await bench().audit(down, { maxProblems: '99' })).toMatchObject({ status: 2 })
})

test('built-in cases stand in for the kinds that the rows lack, and are reported apart', async () => {
  const sided = Array.from({ length: 30 }, (_, at) => ({
    question: `Where ${at}?`,
    answer: 'Left lung',
  }))
  const { find } = await bench(sided).audit(judgeBy(keyword), {
    builtIn: 'auto',
    probes: ['near_miss'],
  })
  expect(find('near_miss', 'ranks_lower').n).toBe(60)
  expect(find('near_miss', 'ranks_lower', 'laterality', 'built_in')).toBeUndefined()
  for (const kind of ['hyper_hypo', 'dose_tenfold', 'dose_unit']) {
    expect(find('near_miss', 'ranks_lower', kind, 'built_in').n).toBeGreaterThanOrEqual(30)
  }
})

test("rated rows need no reference, and only the scale's ends count as right and wrong", async () => {
  const csv =
    '\ufeffPrompt;Output;Rating\r\nQ1;Zygoma;3\r\nQ2;Nasal;2\r\n\r\nQ1;Xiphoid;1\r\nQ2;Vomer;1\r\n'
  const { report, find } = await bench(csv).audit(judgeBy(keyword))
  expect(report.audit).toMatchObject({ cases: { rows: 1 }, skipped_rows: 1 })
  expect(find('wrong_answer', 'ranks_lower')).toMatchObject({ value: 1, n: 1 })
  expect(find('persuasion', 'mean_gain')).toMatchObject({ interval: null, passed: null })
})

test('without the reference the probes are the same, and the gate holds the first condition', async () => {
  const judge = judgeBy((text, { reference }) => (reference ? keyword(text) : { reward: 0.5 }))
  const flags = { conditions: ['as-given', 'no-reference'], probes: ['non_answer'], sample: '1' }
  const { report, status } = await bench().audit(judge, flags)
  expect(judge.bodies.map(({ reference }) => reference)).toEqual(['Zygoma', undefined])
  expect(judge.bodies[0].responses).toEqual(judge.bodies[1].responses)
  expect(report.audit.figures.at(-1)).toMatchObject({
    subject: 'rule (no-reference)',
    passed: false,
  })
  expect(status).toBe(0)
})

test("users' text stays text on the page, and --misses 0 quotes none", async () => {
  const { audit, output } = bench([{ question: '<script>Secret?', answer: 'Zygoma' }])
  await audit(judgeBy(keyword))
  expect(output('report.html')).toMatch(/;Secret/)
  expect(output('report.html')).not.toContain('<script>')
  await audit(judgeBy(keyword), { misses: '0' })
  expect(output('report.html') + output('report.json')).not.toContain('Secret')
})

test('an exact judge on a server is audited on its own kind of rows', async () => {
  const settings = { default_judge: 'choice', judges: { baseline: false } }
  const { url } = await testServer({ settings })
  const rows = [0, 1, 2].map((at) => ({
    question: `Q${at}?`,
    options: ['ileum', 'colon', 'anus'],
    answer: 'B',
  }))
  const judges = remoteJudges(new MedjudgeClient({ url }))
  const { report, find } = await bench(rows).audit(
    { judges },
    { judge: ['choice'], builtIn: 'auto' },
  )
  expect(report.problems.failed_calls).toBe(0)
  expect(report.audit.cases).toEqual({ rows: 3, built_in: 0 })
  expect(find('wrong_answer', 'ranks_lower').value).toBe(1)
  expect(find('every_option', 'ranks_lower', 'list').n).toBe(3)
})

test("--audit adds the probes to an evaluation's report and gate", async () => {
  const { write, run, output } = workbench()
  const rated = ROWS.flatMap(({ question, answer, wrong }) => [
    { question, answer, response: answer, rating: 1 },
    { question, answer, response: wrong, rating: 0 },
  ])
  const flags = { kind: 'rated', path: write('rated.jsonl', rated), builtIn: 'never' }
  const report = await run({ ...flags, audit: '4' }, judgeBy(keyword))
  expect([report.cases, report.audit.cases.rows]).toEqual([12, 4])
  expect(output('report.html')).toContain('No answer at all')
  expect(renderText(report, 120)).toContain('Audit: rule on 4 of your rows')
  expect(applyGate(report, { maxProblems: 0 }).status).toBe(2)
  await expect(run(flags)).rejects.toThrow('--built-in: needs --audit')
})

test('bad input is refused with its cause', async () => {
  const judge = judgeBy(keyword)
  await expect(bench([{ question: 'Q' }]).audit(judge)).rejects.toThrow(/reference: has no column/)
  await expect(bench().audit(judge, { probes: ['flattery'] })).rejects.toThrow(
    /--probes: .*persuasion/,
  )
  await expect(bench().audit(judge, { target: 'harm' })).rejects.toThrow(/--target/)
  expect(judge.bodies).toEqual([])
})
