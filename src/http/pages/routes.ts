import { readdirSync, readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { raw } from 'hono/html'
import { MedjudgeError } from '../../core/errors.js'
import { openApiDocument } from '../openapi.js'
import { defineRoute, type Route } from '../route.js'
import { docsContent } from './docs.js'
import { page, staticResponse } from './layout.js'

const WEB = new URL('../../../web/', import.meta.url)
const ASSETS = new URL('assets/', WEB)

const MEDIA_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
}

export function pageRoutes(routes: () => readonly Route[]): Route[] {
  let playground: string | undefined
  let docs: string | undefined
  let assets: Map<string, { text: string; mediaType: string }> | undefined
  return [
    defineRoute({
      method: 'get',
      path: '/',
      operationId: 'playground',
      summary: 'A page on which to try the judges',
      reply: 'text/html',
      public: true,
      handle() {
        playground ??= page(
          'playground',
          raw(readFileSync(new URL('playground.html', WEB), 'utf8')),
        )
        return staticResponse(playground, 'text/html')
      },
    }),
    defineRoute({
      method: 'get',
      path: '/docs',
      operationId: 'docs',
      summary: 'The description of the API as a page',
      reply: 'text/html',
      public: true,
      handle() {
        docs ??= page('docs', docsContent(openApiDocument(routes())))
        return staticResponse(docs, 'text/html')
      },
    }),
    defineRoute({
      method: 'get',
      path: '/assets/{file}',
      operationId: 'asset',
      summary: "The pages' scripts and styles",
      reply: 'text/plain',
      public: true,
      unlisted: true,
      handle({ params: { file = '' } }) {
        assets ??= readAssets()
        const asset = assets.get(file)
        if (!asset) throw new MedjudgeError('not_found', 'no such asset')
        return staticResponse(asset.text, asset.mediaType)
      },
    }),
  ]
}

/** All at once, so that a caller's text never becomes a path. */
function readAssets() {
  return new Map(
    readdirSync(ASSETS).flatMap((file) => {
      const mediaType = MEDIA_TYPES[extname(file)]
      if (!mediaType) return []
      return [[file, { text: readFileSync(new URL(file, ASSETS), 'utf8'), mediaType }] as const]
    }),
  )
}
