import { join } from 'node:path'
import { Tensor } from 'onnxruntime-node'
import { BATCH_LIMITS, type BatchLimits, padRows } from './batch.js'
import type { Bundle, Heads, Manifest } from './bundle.js'
import { Graph } from './graph.js'
import type { Sequence } from './layout.js'
import type { Station } from './protocol.js'
import type { Batcher } from './steps.js'

export interface SessionSettings extends Station {
  bundle: Bundle
}

export interface Scored {
  heads: Heads
  /** For each token, the chance that it is in an aside. Bundles of version 1 do not say. */
  asides: Float32Array | undefined
}

export interface ScoreInput {
  sequence: Sequence
  image: Float32Array | undefined
}

/** A bundle's two graphs. */
export class Sessions implements Batcher<ScoreInput, Scored> {
  private constructor(
    private readonly manifest: Manifest,
    private readonly scorer: Graph,
    private readonly embedder: Graph,
    readonly limits: BatchLimits | undefined,
  ) {}

  static async open({ bundle, ...station }: SessionSettings): Promise<Sessions> {
    const graphs = bundle.manifest.graphs[station.provider]
    if (!graphs) throw new Error(`the bundle has no graphs for ${station.provider}`)
    async function open(file: string): Promise<Graph> {
      const graph = await Graph.open(join(bundle.folder, file), station)
      // A bundle's graphs add up in the same order on any number of threads.
      await graph.widen()
      return graph
    }
    const scorer = await open(graphs.score)
    // A graph that cannot be told what is padding must take one input at a time.
    const limits = scorer.session.inputNames.includes('padding')
      ? BATCH_LIMITS[station.provider]
      : undefined
    return new Sessions(bundle.manifest, scorer, await open(graphs.image), limits)
  }

  async embed(pixels: Uint8Array): Promise<Float32Array> {
    const { size } = this.manifest.image
    const inputs = { pixels: new Tensor('uint8', pixels, [1, size, size, 3]) }
    return finite((await this.embedder.run(inputs)).embedding)
  }

  async score(sequence: Sequence, image: Float32Array | undefined): Promise<Scored> {
    return (await this.run([{ sequence, image }]))[0] as Scored
  }

  async run(inputs: ScoreInput[]): Promise<Scored[]> {
    const names = this.manifest.heads
    const outputs = await this.scorer.run(this.feedsOf(inputs))
    const values = finite(outputs.heads)
    if (values.length !== inputs.length * names.length) {
      throw new Error("the graph's outputs are not the manifest's heads")
    }
    const asides = outputs.asides && finite(outputs.asides)
    return inputs.map(({ sequence }, row) => {
      const heads = names.map((head, at) => [head, values[row * names.length + at]])
      const own = asides?.subarray((row * asides.length) / inputs.length)
      return { heads: Object.fromEntries(heads), asides: own?.subarray(0, sequence.tokens.length) }
    })
  }

  private feedsOf(inputs: ScoreInput[]): Record<string, Tensor> {
    const width = this.manifest.image.embedding_width
    const images = new Float32Array(inputs.length * width)
    for (const [row, { image }] of inputs.entries()) if (image) images.set(image, row * width)
    const sequences = inputs.map(({ sequence }) => sequence)
    const padding = padRows(
      sequences.map(({ tokens }) => tokens.map(() => 0)),
      1,
    )
    return {
      tokens: idTensor(sequences.map(({ tokens }) => tokens)),
      segments: idTensor(sequences.map(({ segments }) => segments)),
      image: new Tensor('float32', images, [inputs.length, width]),
      has_image: new Tensor(
        'float32',
        inputs.map(({ image }) => (image ? 1 : 0)),
        [inputs.length, 1],
      ),
      ...(this.scorer.session.inputNames.includes('padding') && {
        padding: new Tensor('bool', Uint8Array.from(padding.values), padding.dims),
      }),
    }
  }
}

function idTensor(rows: number[][]): Tensor {
  const { values, dims } = padRows(rows, 0)
  return new Tensor('int64', BigInt64Array.from(values, BigInt), dims)
}

function finite(output: Tensor | undefined): Float32Array {
  const values = output?.data
  if (!(values instanceof Float32Array) || !values.every(Number.isFinite)) {
    throw new Error('the model returned something other than finite numbers')
  }
  return values
}
