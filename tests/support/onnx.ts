// Writes tiny ONNX files, so that tests need neither Python nor stored binaries.
type Field = [number: number, value: number | string | Uint8Array]

export const TYPE = { float: 1, uint8: 2, int32: 6, int64: 7, bool: 9, float16: 10 }

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))]
}

function message(...fields: Field[]): Buffer {
  return Buffer.concat(
    fields.flatMap(([number, value]) => {
      if (typeof value === 'number') return [Buffer.from([...varint(8 * number), ...varint(value)])]
      const bytes = Buffer.from(value)
      return [Buffer.from([...varint(8 * number + 2), ...varint(bytes.length)]), bytes]
    }),
  )
}

const each = (number: number, values: Field[1][]) => values.map((value): Field => [number, value])

export function port(name: string, type: number, dims: (string | number)[]): Buffer {
  const shape = message(
    ...each(
      1,
      dims.map((dim) => message([typeof dim === 'number' ? 1 : 2, dim])),
    ),
  )
  return message([1, name], [2, message([1, message([1, type], [2, shape])])])
}

/** With `location`, the values are expected in that file. */
export function constant(
  name: string,
  values: Float32Array | BigInt64Array,
  dims: number[],
  location?: string,
): Buffer {
  const data: Field[] = location
    ? [
        [13, message([1, 'location'], [2, location])],
        [14, 1],
      ]
    : [[9, new Uint8Array(values.buffer)]]
  const type = values instanceof Float32Array ? TYPE.float : TYPE.int64
  return message(...each(1, dims), [2, type], [8, name], ...data)
}

export function node(
  op: string,
  inputs: string[],
  output: string,
  ints: Record<string, number> = {},
): Buffer {
  const attributes = Object.entries(ints).map(([name, value]) =>
    message([1, name], [3, value], [20, 2]),
  )
  return message(...each(1, inputs), [2, output], [4, op], ...each(5, attributes))
}

export function onnxFile(
  parts: Record<'nodes' | 'constants' | 'inputs' | 'outputs', Buffer[]>,
): Buffer {
  const { nodes, constants, inputs, outputs } = parts
  const graph = message(
    ...each(1, nodes),
    [2, 'fixture'],
    ...each(5, constants),
    ...each(11, inputs),
    ...each(12, outputs),
  )
  return message([1, 8], [7, graph], [8, message([2, 17])])
}
