import { Tensor } from 'onnxruntime-node'
import { type BatchLimits, padRows } from '../batch.js'
import { Graph } from '../graph.js'
import type { Station } from '../protocol.js'
import type { Batcher } from '../steps.js'
import type { ClassifierModel } from './contract.js'
import type { Encoding } from './encoder.js'

/** In logits, which move a score by at most a quarter as much. */
const BATCH_TOLERANCE = 4e-5

/** Every input that a graph may have, as the row that an encoding gives it. */
const INPUTS: Record<string, (encoding: Encoding) => number[]> = {
  input_ids: ({ ids }) => ids,
  attention_mask: ({ ids }) => ids.map(() => 1),
  token_type_ids: ({ types }) => types,
  position_ids: ({ ids }) => ids.map((_, at) => at),
}

type Shape = Pick<ClassifierModel, 'graph' | 'padId' | 'labelCount'>

/** A sequence classifier's graph: encodings in, and each one's logits out. */
export class ClassifierGraph implements Batcher<Encoding, number[]> {
  limits: BatchLimits | undefined

  private constructor(
    private readonly graph: Graph,
    private readonly output: string,
    private readonly model: Shape,
  ) {}

  static async open(model: Shape, station: Station): Promise<ClassifierGraph> {
    const graph = await Graph.open(model.graph, station)
    const { inputNames, outputNames } = graph.session
    const unknown = inputNames.find((name) => !Object.hasOwn(INPUTS, name))
    if (unknown) throw new Error(`the graph is no text classifier: it takes ${unknown}`)
    if (!outputNames.includes('logits') && outputNames.length > 1) {
      throw new Error(`the graph is no classifier: it gives ${outputNames[0]}, and no logits`)
    }
    const output = outputNames.find((name) => name === 'logits') ?? (outputNames[0] as string)
    return new ClassifierGraph(graph, output, model)
  }

  /** Batches from now on, if batch-mates cannot move a score. */
  async tryBatches(limits: BatchLimits, probes: Encoding[]): Promise<void> {
    if (await this.#isSteady(probes)) this.limits = limits
  }

  /** Borrows idle cores from now on, unless the graph might magnify a sum's last digit. */
  async tryIdleCores(probes: Encoding[]): Promise<void> {
    if (await this.#isSteady(probes)) await this.graph.widen()
  }

  /**
   * Whether a padded batch leaves these logits as they are alone. Dynamic int8, a head that pools
   * padding, or a batch axis that is fixed would each fail.
   */
  async #isSteady(probes: Encoding[]): Promise<boolean> {
    const alone: number[] = []
    for (const probe of probes) alone.push(...(await this.run([probe])).flat())
    const together = await this.run(probes).catch(() => [])
    const gaps = alone.map((logit, at) => Math.abs(logit - (together.flat()[at] ?? Number.NaN)))
    return gaps.every((gap) => gap <= BATCH_TOLERANCE)
  }

  async run(encodings: Encoding[]): Promise<number[][]> {
    const { padId, labelCount } = this.model
    const feeds = this.graph.session.inputMetadata.map((input) => {
      const rows = encodings.map(INPUTS[input.name] as (encoding: Encoding) => number[])
      const { values, dims } = padRows(rows, input.name === 'input_ids' ? padId : 0)
      const isNarrow = input.isTensor && input.type === 'int32'
      const tensor = new Tensor(isNarrow ? values : BigInt64Array.from(values, BigInt), dims)
      return [input.name, tensor]
    })
    const outputs = await this.graph.run(Object.fromEntries(feeds), [this.output])
    const { data, dims } = outputs[this.output] as Tensor
    if (dims.length > 2 || data.length !== encodings.length * labelCount) {
      const labels = `a logit for each of config.json's ${labelCount} labels`
      throw new Error(`the graph gives ${this.output} of shape [${dims.join(', ')}], not ${labels}`)
    }
    const logits =
      data instanceof Uint16Array ? Array.from(data, fromHalf) : Array.from(data as Float32Array)
    if (!logits.every(Number.isFinite)) {
      throw new Error('the model returned something other than finite numbers')
    }
    return encodings.map((_, at) => logits.slice(at * labelCount, (at + 1) * labelCount))
  }
}

/** Before Node 24, float16 comes as its bits. */
export function fromHalf(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024]
  if (exponent === 31) return Number.NaN
  return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15))
}
