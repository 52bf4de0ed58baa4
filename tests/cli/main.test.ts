import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { tempFolder } from '../support/files.js'

function medjudge(...args: string[]) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args])
  onTestFinished(() => void child.kill('SIGKILL'))
  const output = { stdout: '', stderr: '' }
  child.stdout.on('data', (chunk) => (output.stdout += chunk))
  child.stderr.on('data', (chunk) => (output.stderr += chunk))
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) }
}

it('serves until SIGTERM, then exits with 0', async () => {
  const { child, output, ended } = medjudge('serve', '--port', '0', '--judges', '{baseline: false}')
  await vi.waitFor(() => expect(output.stderr).toContain('"ready"'), 100_000)
  const { url } = JSON.parse(
    output.stderr.split('\n').find((line) => line.includes('"ready"')) ?? '',
  )
  expect((await fetch(`${url}/health/ready`)).status).toBe(200)
  child.kill('SIGTERM')
  expect((await ended).code).toBe(0)
})

it('stops at a judge that cannot load, with the file, the key and the cause', async () => {
  const folder = tempFolder({ 'c.yaml': 'judges:\n  baseline: false\n  format: {pattern: "("}' })
  const { code, stderr } = await medjudge(
    'serve',
    '--port',
    '0',
    '--config',
    join(folder, 'c.yaml'),
  ).ended
  expect(code).toBe(1)
  expect(stderr).toMatch(/^medjudge: .*c\.yaml: judges\.format\.pattern: /m)
})

it('scores a file in order, keeps going past a bad row, and then fails', async () => {
  const row = (id: number) =>
    JSON.stringify({ id, reference: 'A', responses: [id % 2 ? 'A' : 'B'] })
  const rows = Array.from({ length: 300 }, (_, id) => (id === 5 ? '{"id": 5, oops' : row(id)))
  const folder = tempFolder({ 'in.jsonl': `\uFEFF${rows.join('\r\n')}\r\n\r\n` })
  const [input, out] = [join(folder, 'in.jsonl'), join(folder, 'out.jsonl')]
  const { code, stderr } = await medjudge(
    'score',
    input,
    '--judge',
    'choice',
    '--keep',
    'id',
    '--out',
    out,
  ).ended
  const replies = readFileSync(out, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(replies).toMatchObject(
    rows.map((_, id) =>
      id === 5
        ? { line: 6, error: { code: 'malformed_request' } }
        : { line: id + 1, id, results: [{ reward: id % 2 }] },
    ),
  )
  expect(stderr).toContain('rows 300, responses scored 299, mean reward 0.498, errors 1')
  expect(stderr).toContain('line 6: not valid JSON')
  expect(code).toBe(1)
})

it('does not write its replies over its input', async () => {
  const input = join(tempFolder({ 'in.jsonl': '{}' }), 'in.jsonl')
  expect((await medjudge('score', input, '--out', input).ended).stderr).toContain('overwrite')
  expect(readFileSync(input, 'utf8')).toBe('{}')
})
