import type { MedjudgeClient } from '../../client/client.js'
import { type CompareInput, encodeImages, type ScoreInput } from '../../client/judges.js'
import { fieldError } from '../../core/parse.js'
import type { CompareReply, ScoreReply } from '../../scoring/reply-schema.js'
import type { ScoringService } from '../../scoring/service.js'

export interface NamedJudge {
  name: string
  version: string
}

/** Where the judges run: in this process, or on a server. */
export interface Judges {
  /** Without a name, the default judge. */
  find(name?: string): Promise<NamedJudge>
  score(judge: NamedJudge, body: ScoreInput): Promise<ScoreReply>
  compare(judge: NamedJudge, body: CompareInput): Promise<CompareReply>
}

export function localJudges(scoring: ScoringService): Judges {
  return {
    async find(wanted) {
      const { name, fingerprint } = await scoring.judges.get(scoring.judges.resolve(wanted))
      return { name, version: fingerprint }
    },
    score: async ({ name }, body) => scoring.score({ ...encodeImages(body), judge: name }),
    compare: async ({ name }, body) => scoring.compare({ ...encodeImages(body), judge: name }),
  }
}

/** Each call pins the judge's version, so that a rollout cannot mix two judges into one figure. */
export function remoteJudges(client: MedjudgeClient): Judges {
  return {
    async find(name) {
      const judges = await client.list()
      const found = judges.find((judge) => (name ? judge.name === name : judge.default))
      if (found) return found
      const names = judges.map((judge) => judge.name).join(', ')
      throw fieldError(
        'unknown_judge',
        '--judge',
        `no ${name ?? 'default'}; the server has ${names}`,
      )
    },
    score: ({ name, version }, body) => client.score({ ...body, judge: name }, { version }),
    compare: ({ name, version }, body) => client.compare({ ...body, judge: name }, { version }),
  }
}
