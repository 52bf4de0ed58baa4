import type { DataSet } from 'dicom-parser'
import { TAG } from './tags.js'

export function itemOf(data: DataSet | undefined, sequence: string, index = 0) {
  return data?.elements[sequence]?.items?.[index]?.dataSet
}

/** Enhanced files keep attributes in a functional group: the frame's own, or a shared one. */
export function attributesOf(data: DataSet, frame: number, group: string): DataSet {
  return (
    itemOf(itemOf(data, TAG.perFrameGroups, frame), group) ??
    itemOf(itemOf(data, TAG.sharedGroups), group) ??
    data
  )
}

/** A decimal string's value. Some writers follow their locale, and put a comma. */
export function decimalOf(data: DataSet, tag: string, index = 0): number | undefined {
  const value = Number.parseFloat(data.string(tag)?.split('\\')[index]?.replace(',', '.') ?? '')
  return Number.isFinite(value) ? value : undefined
}
