import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { chatServer, workbench } from '../eval/support.js'
import { gate } from '../support/judges.js'

function start(args: string[]) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'eval', ...args])
  onTestFinished(() => void child.kill('SIGKILL'))
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { child, ended: ended.then(([stdout, stderr, [status]]) => ({ stdout, stderr, status })) }
}

test('a killed run resumes with only the call in flight repeated', {
  timeout: 300_000,
}, async () => {
  const { write, out } = workbench()
  const rows = [0, 1, 2, 3].map((at) => ({
    question: `Q${at}`,
    options: ['x', 'y'],
    answer: at ? 'A' : 'B',
  }))
  const stuck = gate()
  const { endpoint, requests } = await chatServer(() => {
    if (requests.length !== 3) return '{A}'
    stuck.open()
    return new Promise(() => {})
  })
  const args = ['mcq', write('rows.jsonl', rows), '--out', out, '--endpoint', endpoint]
  args.push('--model', 'm', '--concurrency', '1', '--min-accuracy', '0.8')

  const first = start(args)
  await stuck.opened
  first.child.kill('SIGKILL')
  await first.ended

  const { stdout, stderr, status } = await start(args).ended
  expect(requests.map(({ text }) => text.slice(0, 2))).toEqual(['Q0', 'Q1', 'Q2', 'Q2', 'Q3'])
  expect(stdout).toMatch(/m +0\.750 \[.*\] +n 4/)
  expect(stderr).toContain('m: Accuracy is 0.7500, and --min-accuracy is 0.8')
  expect(status).toBe(2)
})
