import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'

/** Node has it, but TypeScript declares it only for browsers. */
declare const WebAssembly: {
  compile(binary: Uint8Array): Promise<object>
  Instance: new (module: object, imports: object) => { exports: object }
}

const require = createRequire(import.meta.url)

/**
 * An Emscripten codec, compiled at its first use and started afresh for each image. A WebAssembly
 * heap never shrinks, and a damaged file can corrupt it: no later image should inherit either.
 */
export function wasmCodec<Codec>(script: string, binary: string) {
  let compiling: Promise<object> | undefined
  /** `hear` takes what the codec prints, which must not reach a log. */
  return async (hear: (line: string) => void = () => {}): Promise<Codec> => {
    compiling ??= readFile(require.resolve(binary)).then((file) => WebAssembly.compile(file))
    const module = await compiling
    return require(script)({
      print: hear,
      printErr: hear,
      instantiateWasm(imports: object, receive: (instance: object) => void) {
        const instance = new WebAssembly.Instance(module, imports)
        receive(instance)
        return instance.exports
      },
    })
  }
}
