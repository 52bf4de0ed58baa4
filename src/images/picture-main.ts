// The entry point of the process that encodes pictures.
import { type ErrorBody, MedjudgeError } from '../core/errors.js'
import { makePicture, type Picture, type PictureOptions } from './picture.js'

export interface PictureJob extends PictureOptions {
  id: number
  bytes: Uint8Array
}

export type PictureOutcome = { id: number } & ({ picture: Picture } | { error: ErrorBody })

process.on('message', async ({ id, bytes, ...options }: PictureJob) => {
  const outcome: PictureOutcome = await makePicture(bytes, options).then(
    (picture) => ({ id, picture }),
    (thrown) => ({ id, error: MedjudgeError.from(thrown).toJSON() }),
  )
  if (process.connected) process.send?.(outcome)
})
process.on('disconnect', () => process.exit())
// Ctrl-C and some supervisors signal the whole process group; the service still has to drain.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
