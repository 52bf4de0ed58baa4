import { join } from 'node:path'
import { env, InferenceSession, Tensor } from 'onnxruntime-node'
import type { Bundle, Heads, Manifest, Provider } from './bundle.js'
import type { Sequence } from './layout.js'

// Its errors are thrown too, and printed ones would break the JSON log.
env.logLevel = 'fatal'

export interface SessionSettings {
  bundle: Bundle
  provider: Provider
  threads: number
}

export interface Scored {
  heads: Heads
  /** For each token, the chance that it is in an aside. Bundles of version 1 do not say. */
  asides: Float32Array | undefined
}

/** A bundle's two graphs. Each run holds one input, unpadded, so nothing else can move its score. */
export class Sessions {
  private constructor(
    private readonly manifest: Manifest,
    private readonly scorer: InferenceSession,
    private readonly embedder: InferenceSession,
  ) {}

  static async open({ bundle, provider, threads }: SessionSettings): Promise<Sessions> {
    const graphs = bundle.manifest.graphs[provider]
    if (!graphs) throw new Error(`the bundle has no graphs for ${provider}`)
    const open = (file: string): Promise<InferenceSession> =>
      InferenceSession.create(join(bundle.folder, file), {
        executionProviders: [provider],
        intraOpNumThreads: threads,
        interOpNumThreads: 1,
        // A plan is kept for each input length, which only grows the process.
        enableMemPattern: false,
        logSeverityLevel: 4,
        // Spinning threads would spend a container's CPU quota on waiting.
        extra: { session: { intra_op: { allow_spinning: '0' } } },
      })
    return new Sessions(bundle.manifest, await open(graphs.score), await open(graphs.image))
  }

  async embed(pixels: Uint8Array): Promise<Float32Array> {
    const { size } = this.manifest.image
    const inputs = { pixels: new Tensor('uint8', pixels, [1, size, size, 3]) }
    return finite((await this.embedder.run(inputs)).embedding)
  }

  async score({ tokens, segments }: Sequence, image: Float32Array | undefined): Promise<Scored> {
    const width = this.manifest.image.embedding_width
    const outputs = await this.scorer.run({
      tokens: idTensor(tokens),
      segments: idTensor(segments),
      image: new Tensor('float32', image ?? new Float32Array(width), [1, width]),
      has_image: new Tensor('float32', [image ? 1 : 0], [1, 1]),
      ...(this.scorer.inputNames.includes('padding') && {
        padding: new Tensor('bool', new Uint8Array(tokens.length), [1, tokens.length]),
      }),
    })
    const values = finite(outputs.heads)
    if (values.length !== this.manifest.heads.length) {
      throw new Error("the graph's outputs are not the manifest's heads")
    }
    const heads = Object.fromEntries(this.manifest.heads.map((head, at) => [head, values[at]]))
    return { heads: heads as Heads, asides: outputs.asides && finite(outputs.asides) }
  }
}

function idTensor(ids: number[]): Tensor {
  return new Tensor('int64', BigInt64Array.from(ids, BigInt), [1, ids.length])
}

function finite(output: Tensor | undefined): Float32Array {
  const values = output?.data
  if (!(values instanceof Float32Array) || !values.every(Number.isFinite)) {
    throw new Error('the model returned something other than finite numbers')
  }
  return values
}
