import type { CaseFields } from '../scoring/request-schema.js'

export interface ImageFile {
  /** A path, or a URL that is left to the judge to fetch. */
  location: string
  /** Of the file's bytes, or of the URL. */
  hash: string
}

export interface ItemResponse {
  text: string
  /** By aspect; higher is better. */
  labels: Record<string, number>
}

/** A case and its responses, in the one shape that every kind of file is read into. */
export interface Item {
  id: string
  /** Its file and line. */
  place: string
  /** Items with one key are resampled together. */
  resampleKey: string
  /** The question as text, even when `fields` holds a chat. */
  question: string
  fields: Omit<CaseFields, 'images' | 'judge'>
  images: ImageFile[]
  responses: ItemResponse[]
  /** Where answers are graded: each model's, from the files. */
  answers?: Record<string, string>
  /** Such as `{organ: 'eye'}`. */
  slices: Record<string, string>
  /** What only its own kind reads. */
  extra?: Record<string, string | number>
}

export function referencesOf({ fields }: Item): string[] {
  return [fields.reference ?? []].flat().map(String)
}

export function labelsOf({ responses }: Item, aspect: string): (number | undefined)[] {
  return responses.map(({ labels }) => (Object.hasOwn(labels, aspect) ? labels[aspect] : undefined))
}
