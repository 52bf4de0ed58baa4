import type { DataSet } from 'dicom-parser'
import { damaged } from '../refusals.js'

export interface Lut {
  /** Values outside the table take its nearest end. */
  at(value: number): number
  /** What stands for full brightness. */
  top: number
}

interface LutTags {
  descriptor: string
  data: string
  segments?: string
}

/** `signed` says whether the table's input may be negative. */
export function readLut(item: DataSet, tags: LutTags, signed: boolean): Lut {
  const length = item.uint16(tags.descriptor, 0) || 65_536
  const isSigned = signed || item.elements[tags.descriptor]?.vr === 'SS'
  const first = isSigned ? item.int16(tags.descriptor, 1) : item.uint16(tags.descriptor, 1)
  const bits = item.uint16(tags.descriptor, 2) ?? 16
  const entries = entriesOf(item, tags, length)
  if (first === undefined || entries.length < length) throw damaged('a DICOM lookup table')
  // Writers often misstate the depth, either way.
  const used = Math.ceil(Math.log2(entries.reduce((a, b) => Math.max(a, b), 0) + 1))
  const isHighBytes = bits <= 8 && used > 8
  const depth = isHighBytes ? 16 : used <= 8 && bits === 16 ? 8 : Math.max(used, Math.min(bits, 16))
  return {
    at: (value) => entries[Math.min(length - 1, Math.max(0, Math.round(value) - first))] as number,
    top: 2 ** depth - 1,
  }
}

function entriesOf(item: DataSet, { data, segments }: LutTags, length: number): number[] {
  const element = item.elements[data]
  if (!element) return segments ? expanded(wordsOf(item, segments, 3 * length), length) : []
  if (element.length >= 2 * length) return wordsOf(item, data, length)
  if (element.length > length + 1) return []
  return [...item.byteArray.subarray(element.dataOffset, element.dataOffset + element.length)]
}

function wordsOf(item: DataSet, tag: string, most: number): number[] {
  const length = Math.min(most, (item.elements[tag]?.length ?? 0) >> 1)
  return Array.from({ length }, (_, at) => item.uint16(tag, at) as number)
}

/** PS3.3 C.7.9.2: runs of listed entries (0), and ramps to an end value (1). */
function expanded(words: number[], length: number): number[] {
  const entries: number[] = []
  for (let at = 0; at + 2 < words.length && entries.length < length; ) {
    const [kind, count, end] = words.slice(at, at + 3) as [number, number, number]
    const start = entries.at(-1)
    if (kind === 0) {
      for (const entry of words.slice(at + 2, at + 2 + count)) entries.push(entry)
      at += 2 + count
    } else if (kind === 1 && start !== undefined) {
      for (let step = 1; step <= count; step++) {
        entries.push(Math.round(start + ((end - start) * step) / count))
      }
      at += 3
    } else break
  }
  return entries
}
