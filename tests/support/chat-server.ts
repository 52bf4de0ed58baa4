import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { type TestOptions, testApp } from './app.js'

type Part = { type: string; text?: string; image_url?: { url: string } }

export interface Asked {
  path: string
  headers: IncomingHttpHeaders
  body: { messages: { content: string | Part[] }[] } & Record<string, unknown>
  /** The text of every message. */
  prompt: string
  images: Buffer[]
  /** What the prompt asks to have filled in, with each key's choices. Empty for one bare word. */
  form: Record<string, (string | number)[]>
  /** The text that the prompt quotes under a tag. */
  quoted(tag: string): string | undefined
}

/** Gives the JSON to send, or nothing if it deals with `reply` itself. */
export type Behaviour = (asked: Asked, reply: ServerResponse, count: number) => unknown

/** A token, and the probability of each token that could have stood there. */
export type Token = string | [token: string, chances: Record<string, number>]

export function completion(content: string | Token[], finish_reason = 'stop') {
  const usage = { prompt_tokens: 100, completion_tokens: 7 }
  if (typeof content === 'string') {
    return { choices: [{ message: { content }, finish_reason }], usage }
  }
  const positions = content.map((each) => {
    const [token, chances] = typeof each === 'string' ? [each, { [each]: 1 }] : each
    const top_logprobs = Object.entries(chances).map(([token, p]) => ({
      token,
      logprob: Math.log(p),
    }))
    return { token, logprob: Math.log(chances[token] ?? 1e-4), top_logprobs }
  })
  const message = { content: positions.map(({ token }) => token).join('') }
  return { choices: [{ message, finish_reason, logprobs: { content: positions } }], usage }
}

/** A verdict in JSON, without log-probabilities. */
export function filled({ form }: Asked, choose: (key: string) => unknown, reason = 'Because.') {
  const values = Object.keys(form).map((key) => [key, choose(key)])
  return completion(JSON.stringify({ reason, ...Object.fromEntries(values) }))
}

/** Stands in for a model: an answer is good if it holds the reference, or else "left lung". */
export const wordMatcher: Behaviour = (asked) => {
  const wanted = (asked.quoted('reference') ?? 'left lung').toLowerCase()
  const isGood = (text = '') => text.toLowerCase().includes(wanted)
  const holds = (tag: string) => isGood(asked.quoted(`${tag}_final_answer`) ?? asked.quoted(tag))
  if (asked.path.endsWith('/classify')) {
    const lastWords = String(asked.body.messages[1]?.content).slice(-35)
    return { data: [{ probs: [isGood(lastWords) ? 3 : -3] }] }
  }
  if (asked.quoted('response_a')) {
    const lead = Number(holds('response_a')) - Number(holds('response_b'))
    return filled(asked, () => ['B', 'tie', 'A'][lead + 1])
  }
  const good = holds('response')
  const word = good ? 'yes' : 'no'
  if (Object.keys(asked.form).length === 0) {
    return completion([[word, { yes: good ? 0.9 : 0.1, no: good ? 0.1 : 0.9 }]], 'length')
  }
  return filled(asked, (key) => (asked.form[key]?.includes('yes') ? word : good ? 4 : 1))
}

/** An OpenAI-compatible server on a free port, which records what it is asked. */
export async function startChatServer(behaviour: Behaviour = wordMatcher) {
  const requests: Asked[] = []
  const server = createServer(async (request, reply) => {
    const body = (await json(request)) as Asked['body']
    const asked = { path: request.url ?? '', headers: request.headers, ...readBody(body) }
    const answer = await behaviour(asked, reply, requests.push(asked))
    if (answer !== undefined && answer !== reply) reply.end(JSON.stringify(answer))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`
  return { url, requests, close: () => server.close().closeAllConnections() }
}

/** The service, with the judge `big` in front of a server that behaves as given. */
export async function upstreamApp(
  behaviour: Behaviour = wordMatcher,
  entry: object = {},
  settings: TestOptions['settings'] = {},
) {
  const server = await startChatServer(behaviour)
  const big = { kind: 'upstream', url: server.url, model: 'judge-7b', ...entry }
  const app = await testApp({
    settings: { default_judge: 'big', ...settings, judges: { big, ...settings.judges } },
  })
  onTestFinished(async () => {
    server.close()
    await app.close()
  })
  const lungs = { question: 'Which lung is abnormal?', reference: 'left lung' }
  return {
    ...app,
    server,
    requests: server.requests,
    score: (response: string, fields = {}) =>
      app.post('/score', { ...lungs, responses: [response], ...fields }),
    compare: (response_a: string, response_b: string, fields = {}) =>
      app.post('/compare', { ...lungs, response_a, response_b, ...fields }),
  }
}

function readBody(body: Asked['body']) {
  const parts = body.messages.flatMap(({ content }): Part[] =>
    typeof content === 'string' ? [{ type: 'text', text: content }] : content,
  )
  const prompt = parts.flatMap(({ text }) => text ?? []).join('\n')
  const members = (prompt.split('\n').at(-1) ?? '').matchAll(/"(\w+)": ((?:"?\w+"?\|)+"?\w+"?)/g)
  const form = [...members].map(([, key, list = '']) => [
    key,
    JSON.parse(`[${list.replaceAll('|', ',')}]`),
  ])
  return {
    body,
    prompt,
    images: parts.flatMap(({ image_url }) =>
      image_url ? [Buffer.from(image_url.url.split(',')[1] ?? '', 'base64')] : [],
    ),
    form: Object.fromEntries(form),
    quoted: (tag: string) => new RegExp(`<${tag}>\n(.*?)\n</${tag}>`, 's').exec(prompt)?.[1],
  }
}
