import { z } from 'zod'
import type { ImageFile } from '../item.js'
import { postJson, type Remote } from './post-json.js'

/** A model behind an OpenAI-compatible API. `url` ends before /chat/completions. */
export interface ChatEndpoint extends Remote {
  model: string
  /** Further fields for each request, such as `max_tokens`. */
  body?: Record<string, unknown> | undefined
}

export interface ChatPrompt {
  system?: string | undefined
  text: string
  images: ImageFile[]
}

export interface ChatReply {
  text: string
  /** It ran into the token limit. */
  cutOff: boolean
}

const choice = z.object({
  message: z.object({ content: z.string().nullish() }),
  finish_reason: z.string().nullish(),
})
const completion = z.object({ choices: z.tuple([choice], choice) })

export async function chat(endpoint: ChatEndpoint, prompt: ChatPrompt): Promise<ChatReply> {
  const { pictureForModel } = await import('../pictures.js')
  const urls = await Promise.all(prompt.images.map(pictureForModel))
  const images = urls.map((url) => ({ type: 'image_url', image_url: { url } }))
  const content = images.length > 0 ? [...images, { type: 'text', text: prompt.text }] : prompt.text
  const system = prompt.system ? [{ role: 'system', content: prompt.system }] : []
  const body = {
    // Greedy unless the user says otherwise; a null leaves the field to the server.
    ...withoutNulls({ temperature: 0, ...endpoint.body }),
    model: endpoint.model,
    messages: [...system, { role: 'user', content }],
  }
  const { choices } = await postJson(endpoint, {
    path: '/chat/completions',
    body,
    reply: completion,
  })
  return { text: choices[0].message.content ?? '', cutOff: choices[0].finish_reason === 'length' }
}

function withoutNulls(fields: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null))
}
