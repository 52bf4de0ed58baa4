import { fileURLToPath } from 'node:url'
import { openBundle } from '../../src/inference/bundle.js'

export const bundle = await openBundle(
  fileURLToPath(new URL('../../models/baseline', import.meta.url)),
)
