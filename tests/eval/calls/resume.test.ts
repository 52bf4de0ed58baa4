import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MedjudgeClient } from '../../../src/client/client.js'
import { MedjudgeError } from '../../../src/core/errors.js'
import { sha256 } from '../../../src/core/hash.js'
import { Journal } from '../../../src/eval/calls/journal.js'
import { remoteJudges } from '../../../src/eval/calls/judges.js'
import { testServer } from '../../support/app.js'
import { probeJudge } from '../../support/judges.js'
import { chatServer, figure, picture, workbench } from '../support.js'

const rated = (groups: number, more = {}) =>
  Array.from({ length: 2 * groups }, (_, at) => {
    return { question: `Q${at >> 1}`, response: `0.${(at * 7) % 10}`, rating: at % 2, ...more }
  })

test('the journal finds long entries, keys that start alike, and outlives half a line', () => {
  const path = join(workbench().folder, 'journal.jsonl')
  const entries = Array.from({ length: 1500 }, (_, at) => ({
    key: at < 3 ? `0000000${at}` : sha256(String(at)),
    seconds: 0,
    reply: 'é'.repeat(at === 5 ? 100_000 : at % 50),
  }))
  const first = new Journal(path)
  for (const entry of entries.slice(0, -1)) first.append(entry)
  first.close()
  appendFileSync(path, `{"version":1,"key":"${sha256('cut')}","re`)

  const journal = new Journal(path)
  journal.append(entries.at(-1))
  journal.reindex()
  expect(entries.map(({ key }) => journal.find(key)?.reply)).toEqual(
    entries.map(({ reply }) => reply),
  )
  expect(journal.find(sha256('cut'))).toBeUndefined()
  journal.close()
})

test('a run that stops resumes to the same figures, and judges no row twice', async () => {
  const { write, run } = workbench()
  const flags = { kind: 'rated', path: write('rows.jsonl', rated(40)), concurrency: '1' }
  const dying = probeJudge(({ answer }, { question }) => {
    if (Number(question.slice(1)) >= 10) throw new MedjudgeError('inference_failed', 'down')
    return Number(answer)
  })
  await expect(run(flags, dying.options)).rejects.toThrow('20 calls in a row failed: down')

  const healthy = probeJudge()
  const resumed = await run(flags, healthy.options)
  expect(healthy.cases).toHaveLength(30)
  expect(resumed.subjects[0]).toMatchObject({ calls: 40, resumed_calls: 10, failed_calls: 0 })
  const fresh = await run({ ...flags, fresh: true, concurrency: '8' })
  expect(fresh.subjects[0].resumed_calls).toBe(0)
  expect(resumed.figures).toEqual(fresh.figures)
})

test("a new row, new pixels or a new judge's version is judged again, and nothing else", async () => {
  const { write, run } = workbench()
  async function judged(rows: object[], shade: number, fingerprint: string) {
    write('scan.png', await picture(shade).png().toBuffer())
    const probe = probeJudge(undefined, { fingerprint })
    await run({ kind: 'rated', path: write('rows.jsonl', rows) }, probe.options)
    return probe.cases.length
  }
  const rows = rated(3, { image: 'scan.png' })
  expect(await judged(rows.slice(2), 1, 'old')).toBe(2)
  expect(await judged(rows, 1, 'old')).toBe(1)
  expect(await judged(rows, 2, 'old')).toBe(3)
  expect(await judged(rows, 2, 'new')).toBe(3)
})

test('a server gives the figures of the same judge in process, with no access to the images', async () => {
  const { write, run } = workbench()
  write('scan.png', await picture(1).png().toBuffer())
  const flags = {
    kind: 'rated',
    path: write('rows.jsonl', rated(5, { image: 'scan.png' })),
    fresh: true,
  }
  const { options, cases } = probeJudge()
  const settings = { ...options.settings, judges: { ...options.settings.judges, baseline: false } }
  const { url } = await testServer({ ...options, settings })
  const remote = await run(flags, { judges: remoteJudges(new MedjudgeClient({ url })) })
  expect(cases.map(({ images }) => images.length)).toEqual([1, 1, 1, 1, 1])
  expect(remote.figures).toEqual((await run(flags)).figures)
})

const QUESTION = [{ question: 'Q', options: ['left', 'right'], answer: 'A' }]

test('a busy endpoint is asked again', async () => {
  const { write, run } = workbench()
  const replies = [{ status: 429 }, { status: 503 }, '{A}']
  const { endpoint } = await chatServer(() => replies.shift())
  const report = await run({
    kind: 'mcq',
    path: write('q.jsonl', QUESTION),
    endpoint,
    model: ['m'],
  })
  expect(figure(report, 'accuracy').value).toBe(1)
})

test.each([
  [{ status: 400, body: { error: { message: 'too long' } } }, 'answered 400: too long', 1],
  [{ status: 307, headers: { location: '/elsewhere' } }, 'answered 307', 1],
  [{ status: 200, body: { choices: [] } }, 'choices', 1],
  [{ status: 500 }, 'answered 500', 5],
])('%j is a failed call', async (reply, message, tries) => {
  const { write, run } = workbench()
  const { endpoint, requests } = await chatServer(() => reply)
  const report = await run({
    kind: 'mcq',
    path: write('q.jsonl', QUESTION),
    endpoint,
    model: ['m'],
  })
  expect(report.problems.first[0].message).toContain(message)
  expect(figure(report, 'not_answered').value).toBe(1)
  expect(requests).toHaveLength(tries)
})

test('a wrong key stops the run at once', async () => {
  const { write, run } = workbench()
  const { endpoint } = await chatServer(() => ({ status: 401 }))
  const running = run({ kind: 'mcq', path: write('q.jsonl', QUESTION), endpoint, model: ['m'] })
  await expect(running).rejects.toThrow('answered 401')
})
