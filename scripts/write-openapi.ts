import { writeFileSync } from 'node:fs'
import { openApiYaml } from '../src/http/openapi.js'
import { ROUTES } from '../src/http/routes.js'

writeFileSync(new URL('../openapi.yaml', import.meta.url), openApiYaml(ROUTES))
