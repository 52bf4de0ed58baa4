import type { Route } from '../route.js'
import { classifyRoute } from './classify.js'
import { NEMO_GYM_ROUTES } from './nemo-gym.js'
import { openRlhfRoute } from './openrlhf.js'
import { slimeRoute } from './slime.js'

export const DIALECT_ROUTES: Route[] = [
  ...withJudgeInPath(openRlhfRoute),
  ...withJudgeInPath(slimeRoute),
  classifyRoute,
  ...NEMO_GYM_ROUTES,
]

/** A URL is all that these trainers let their user set. */
function withJudgeInPath(route: Route): Route[] {
  const { path, operationId, summary } = route
  return [
    route,
    {
      ...route,
      path: `${path}/{judge}`,
      operationId: `${operationId}WithJudge`,
      summary: `${summary}, from the named judge`,
    },
  ]
}
