// The entry point `medjudge/client`, which loads no judge and no native module.
export { type ErrorBody, type ErrorCode, MedjudgeError } from '../core/errors.js'
export type { Preference, Score, Winner } from '../core/score.js'
export type { Warning, WarningCode } from '../core/warnings.js'
export type {
  CompareReply,
  ErrorReply,
  JudgeDescription,
  ScoreReply,
} from '../scoring/reply-schema.js'
export { MedjudgeClient } from './client.js'
export {
  type CompareInput,
  type ImageInput,
  type Judges,
  type RequestOptions,
  rewardsOf,
  type ScoreInput,
} from './judges.js'
export type { ClientOptions } from './transport.js'
