import { stringify } from 'yaml'
import { type core, globalRegistry, toJSONSchema, type ZodType } from 'zod'
import { PACKAGE_VERSION } from '../core/package.js'
import { errorReply } from '../scoring/reply-schema.js'
import { defineRoute, type Route } from './route.js'

export type JsonSchema = core.JSONSchema.JSONSchema
export type Operation = ReturnType<typeof operation>
export type Content = Record<string, { schema: JsonSchema }>
type Side = 'input' | 'output'

export const COMPONENTS = '#/components/schemas/'
const MEDIA_TYPE = 'application/yaml'

export function openApiRoute(routes: () => readonly Route[]): Route {
  let yaml: string | undefined
  return defineRoute({
    method: 'get',
    path: '/openapi.yaml',
    operationId: 'openApi',
    summary: 'This description of the API',
    reply: MEDIA_TYPE,
    public: true,
    handle() {
      yaml ??= openApiYaml(routes())
      return new Response(yaml, { headers: { 'content-type': MEDIA_TYPE } })
    },
  })
}

export function openApiYaml(routes: readonly Route[]): string {
  const yaml = stringify(openApiDocument(routes), { aliasDuplicateObjects: false, lineWidth: 100 })
  return `# Generated from the routes' schemas by \`npm run openapi\`.\n${yaml}`
}

export function openApiDocument(routes: readonly Route[]) {
  const schemas: Record<string, JsonSchema> = {}
  const paths: Record<string, Record<string, Operation>> = {}
  for (const route of routes.filter(({ unlisted }) => !unlisted)) {
    paths[route.path] = { ...paths[route.path], [route.method]: operation(route, schemas) }
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'medjudge',
      version: PACKAGE_VERSION,
      description: 'Rewards for medical RLHF. For training and research, not for patient care.',
      license: { name: 'Apache-2.0', identifier: 'Apache-2.0' },
    },
    security: [{}, { bearer: [] }, { basic: [] }],
    paths,
    components: {
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        basic: { type: 'http', scheme: 'basic', description: 'The API key is the password' },
      },
      schemas,
    },
  }
}

function operation(route: Route, schemas: Record<string, JsonSchema>) {
  const json = (schema: ZodType, side: Side): Content => ({
    'application/json': { schema: convert(schema, side, schemas) },
  })
  const request = route.request ?? route.documentedRequest
  const text: JsonSchema = { type: 'string' }
  const parameters = [
    ...[...route.path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: text,
    })),
    ...Object.entries(route.query ?? {}).map(([name, description]) => ({
      name,
      in: 'query',
      description,
      schema: text,
    })),
  ]
  const { reply } = route
  // A schema describes a YAML reply as it is once parsed.
  const whole: JsonSchema = reply === MEDIA_TYPE ? { type: 'object' } : text
  return {
    operationId: route.operationId,
    summary: route.summary,
    security: route.public ? [] : undefined,
    parameters: parameters.length > 0 ? parameters : undefined,
    requestBody: request && { required: true, content: json(request, 'input') },
    responses: {
      200: {
        description: 'Success',
        content: typeof reply === 'string' ? { [reply]: { schema: whole } } : json(reply, 'output'),
      },
      default: { description: 'An error', content: json(errorReply, 'output') },
    },
  }
}

/** A schema with an `id` in its metadata becomes a shared component. */
function convert(schema: ZodType, io: Side, schemas: Record<string, JsonSchema>): JsonSchema {
  const generated = toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({ jsonSchema }) {
      // Replies gain fields over time, and generated clients must not refuse them.
      if (io === 'output' && jsonSchema.additionalProperties === false) {
        delete jsonSchema.additionalProperties
      }
      delete jsonSchema.id
    },
  })
  const id = globalRegistry.get(schema)?.id
  const relink = (key: string, value: unknown) => {
    if (key !== '$ref' || typeof value !== 'string') return value
    return COMPONENTS + (value === '#' ? id : value.replace('#/$defs/', ''))
  }
  const { $schema: _dialect, $defs, ...root } = JSON.parse(JSON.stringify(generated, relink))
  Object.assign(schemas, $defs)
  if (id === undefined || root.$ref) return root
  schemas[id] = root
  return { $ref: COMPONENTS + id }
}
