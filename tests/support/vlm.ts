import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

export const VLM_FIXTURES = fileURLToPath(new URL('../fixtures/vlm', import.meta.url))
/** Random weights, but for a liking for "is abnormal.". training/tests/tiny_vlm.py writes it. */
export const TINY_VLM = `${VLM_FIXTURES}/model`

export const fixtureText = (name: string) => readFileSync(`${VLM_FIXTURES}/${name}`, 'utf8')

export const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

export const fixtureRows = (name: string) => jsonLines(fixtureText(name))
