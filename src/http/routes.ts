import { CALCULATOR_ROUTES } from './calculator-routes.js'
import { casesRoute } from './cases-route.js'
import { DIALECT_ROUTES } from './dialects/routes.js'
import { openApiRoute } from './openapi.js'
import { OPERATIONS_ROUTES } from './operations-routes.js'
import { pageRoutes } from './pages/routes.js'
import type { Route } from './route.js'
import { SCORING_ROUTES } from './scoring-routes.js'

export const ROUTES: Route[] = [
  ...SCORING_ROUTES,
  ...DIALECT_ROUTES,
  ...CALCULATOR_ROUTES,
  casesRoute,
  ...OPERATIONS_ROUTES,
  openApiRoute(() => ROUTES),
  ...pageRoutes(() => ROUTES),
]
