import type { Route } from './route.js'

export const ROUTES: Route[] = []
