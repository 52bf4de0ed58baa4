import { openApiRoute } from './openapi.js'
import { OPERATIONS_ROUTES } from './operations-routes.js'
import type { Route } from './route.js'
import { SCORING_ROUTES } from './scoring-routes.js'

export const ROUTES: Route[] = [...SCORING_ROUTES, ...OPERATIONS_ROUTES, openApiRoute(() => ROUTES)]
