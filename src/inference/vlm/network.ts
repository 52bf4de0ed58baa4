import {
  AutoModelForImageTextToText,
  ones,
  type PreTrainedModel,
  Tensor,
} from '@huggingface/transformers'
import { sessionOptions } from '../onnx.js'
import type { Placement } from '../protocol.js'
import type { VlmFacts } from './jobs.js'

/** What the model has read so far. It never changes, so any number of endings can follow it. */
export interface Memory {
  length: number
  cache: Record<string, Tensor>
  /** For the next token. */
  logits: Float32Array
}

export const NOTHING_READ: Memory = { length: 0, cache: {}, logits: new Float32Array() }

/** A token, or one row of an image's features in its place. */
export type Input = number | Float32Array

/** The three graphs. Each run holds one input, unpadded, so nothing else can move its score. */
export class Network {
  private constructor(
    private readonly model: PreTrainedModel,
    private readonly image: VlmFacts['image'],
  ) {}

  static async load({ folder, image }: VlmFacts, { provider, threads }: Placement) {
    const model = await AutoModelForImageTextToText.from_pretrained(folder, {
      device: provider,
      dtype: 'fp32',
      session_options: sessionOptions(threads),
    })
    return new Network(model, image)
  }

  /** From a square of RGB bytes. */
  async see(pixels: Uint8Array): Promise<Float32Array> {
    const { side, mean, deviation } = this.image
    const area = side * side
    const planes = new Float32Array(3 * area).map((_, at) => {
      const channel = Math.floor(at / area)
      const value = (pixels[3 * (at % area) + channel] as number) / 255
      return (value - (mean[channel] as number)) / (deviation[channel] as number)
    })
    const features = await this.model.encode_image({
      pixel_values: new Tensor('float32', planes, [1, 1, 3, side, side]),
      pixel_attention_mask: new Tensor('bool', new Uint8Array(area).fill(1), [1, 1, side, side]),
    })
    return finite(features.data)
  }

  async read(before: Memory, inputs: Input[]): Promise<Memory> {
    const row = (values: number[]) =>
      new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length])
    const ids = inputs.map((input) => (typeof input === 'number' ? input : 0))
    const embeds: Tensor = await this.model.encode_text({ input_ids: row(ids) })
    for (const [at, input] of inputs.entries()) {
      if (typeof input !== 'number') (embeds.data as Float32Array).set(input, at * input.length)
    }
    const length = before.length + inputs.length
    const { logits, ...outputs }: Record<string, Tensor> = await this.model.forward({
      inputs_embeds: embeds,
      attention_mask: ones([1, length]),
      position_ids: row(inputs.map((_, at) => before.length + at)),
      past_key_values: before.length > 0 ? before.cache : null,
    })
    const cache = Object.entries(outputs).map(([name, tensor]) => [
      name.replace('present', 'past_key_values'),
      tensor,
    ])
    // Exports other than ours give every position's logits.
    const last = logits?.data.slice(-(logits.dims.at(-1) as number))
    return { length, cache: Object.fromEntries(cache), logits: finite(last) }
  }
}

export function bytesOf({ cache, logits }: Memory): number {
  return Object.values(cache).reduce((sum, { size }) => sum + 4 * size, logits.byteLength)
}

function finite(values: unknown): Float32Array {
  if (values instanceof Float32Array && values.every(Number.isFinite)) return values
  throw new Error('the model returned something other than finite numbers')
}
