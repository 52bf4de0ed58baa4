import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { parquetWriteBuffer } from 'hyparquet-writer'
import sharp from 'sharp'
import { onTestFinished } from 'vitest'
import { readEvalFlags } from '../../src/cli/eval-flags.js'
import { type Judges, localJudges } from '../../src/eval/calls/judges.js'
import type { Report } from '../../src/eval/report/report.js'
import { runEval } from '../../src/eval/run.js'
import { type TestOptions, testServices } from '../support/app.js'
import { probeJudge } from '../support/judges.js'

/** A folder that lasts for one test, and evaluations that write into it. */
export function workbench() {
  const folder = mkdtempSync(join(tmpdir(), 'medjudge-eval-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  const out = join(folder, 'out')

  function write(name: string, content: string | Uint8Array | object[]): string {
    const path = join(folder, name)
    mkdirSync(dirname(path), { recursive: true })
    const lines = Array.isArray(content) && content.map((row) => `${JSON.stringify(row)}\n`)
    writeFileSync(path, lines ? lines.join('') : (content as string))
    return path
  }

  /** By default the judge gives the response "0.25" a reward of 0.25. */
  async function run(
    flags: { kind: string; path: string } & Record<string, unknown>,
    using: TestOptions & { judges?: Judges } = probeJudge().options,
  ): Promise<Report> {
    const { options } = readEvalFlags({ out, ...flags }, { MEDJUDGE_ENDPOINT_KEY: 'secret' })
    for (const endpoint of options.models) endpoint.retryMs = 1
    const { scoring, calculators } = await testServices({
      ...using,
      settings: { cache_bytes: 0, ...using.settings },
    })
    return runEval(options, { judges: using.judges ?? localJudges(scoring), calculators })
  }

  const output = (name: string) => readFileSync(join(out, name), 'utf8')
  const outputRows = (name: string) =>
    output(name)
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))
  return { folder, out, write, run, output, outputRows }
}

export function figure(
  report: Report,
  measure: string,
  { subject = report.subjects[0]?.name, aspect, slice }: Record<string, string | undefined> = {},
) {
  return report.figures.find(
    (each) =>
      each.measure === measure &&
      each.subject === subject &&
      (aspect === undefined || each.aspect === aspect) &&
      each.slice?.value === slice,
  )
}

export function picture(shade: number, [width, height] = [8, 8]) {
  const background = { r: shade, g: shade, b: shade }
  return sharp({ create: { width, height, channels: 3, background } })
}

export function parquet(rows: Record<string, unknown>[], types: Record<string, string> = {}) {
  const columnData = Object.keys(rows[0] ?? {}).map((name) => ({
    name,
    data: rows.map((row) => row[name]),
    type: types[name],
  }))
  return new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: 2 }))
}

type Answer = string | { status: number; body?: object; headers?: object }

/** An OpenAI-compatible server whose answers the test decides. */
export async function chatServer(
  answer: (text: string, model: string) => Answer | Promise<Answer>,
) {
  const requests = []
  const server = createServer(async (request, response) => {
    const body = await json(request)
    const { content } = body.messages.at(-1)
    const text = typeof content === 'string' ? content : content.at(-1).text
    requests.push({ ...body, text, content, path: request.url, key: request.headers.authorization })
    const reply = await answer(text, body.model)
    const completion = { choices: [{ message: { content: reply }, finish_reason: 'stop' }] }
    if (typeof reply === 'string') response.end(JSON.stringify(completion))
    else response.writeHead(reply.status, reply.headers).end(JSON.stringify(reply.body ?? {}))
  })
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => {
    server.close().closeAllConnections()
  })
  return { requests, endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` }
}
