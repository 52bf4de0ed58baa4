import { html } from 'hono/html'
import { ERROR_CODES, MedjudgeError } from '../../core/errors.js'
import { STATUS } from '../errors.js'
import type { Content, Operation, openApiDocument } from '../openapi.js'
import { EXAMPLES } from './examples.js'
import type { Markup } from './layout.js'
import { prose, schemaAnchor, schemaView, table } from './schema-view.js'

type Document = ReturnType<typeof openApiDocument>

/** Made from the same description as openapi.yaml, and readable without scripts. */
export function docsContent({ info, paths, components: { schemas } }: Document): Markup {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      operation,
      title: html`<span class="method ${method}">${method.toUpperCase()}</span> ${path}`,
    })),
  )
  const contents = operations.map(
    ({ operation, title }) => html`<li><a href="#${operation.operationId}">${title}</a></li>`,
  )
  const types = Object.entries(schemas).map(
    ([name, schema]) =>
      html`<section class="card" id="${schemaAnchor(name)}"><h3>${name}</h3>${schemaView(schema)}</section>`,
  )
  const bodyView = (content: Content) =>
    Object.entries(content).map(([mediaType, { schema }]) => {
      if (mediaType !== 'application/json') return html`<p class="type">${mediaType}</p>`
      const named = Object.entries(schemas).find(([name]) => schema.$ref?.endsWith(`/${name}`))
      return schemaView(named?.[1] ?? schema)
    })
  const sections = operations.map(({ operation, title }) => section(operation, title, bodyView))
  return html`<div class="manual">
<nav class="contents" aria-label="Routes"><ul>${contents}
<li><a href="#errors">Errors</a></li><li><a href="#types">Types</a></li></ul></nav>
<main id="main">
<h1>API reference</h1>
<p>${info.description} The same description is in <a href="openapi.yaml">openapi.yaml</a>.</p>
<p>Bodies are JSON. Rewards and aspects lie between 0 and 1, and result <var>i</var> belongs to response
<var>i</var>. If the server has an API key, send it as <code>Authorization: Bearer KEY</code> or as the
URL's password. Every reply has the headers <code>X-Request-Id</code> and <code>Server-Timing</code>.
In the examples, <code>$MEDJUDGE_URL</code> is this server's address.</p>
<h2>Routes</h2>${sections}
<h2 id="errors">Errors</h2>
<section class="card"><p>A failure is an <a href="#${schemaAnchor('ErrorReply')}">ErrorReply</a>, never a
score. Its own <code>retryable</code> overrules this table.</p>${errorTable()}</section>
<h2 id="types">Types</h2>${types}
</main></div>`
}

function section(operation: Operation, title: Markup, bodyView: (content: Content) => Markup[]) {
  const { operationId, summary, security, parameters, requestBody, responses } = operation
  const example = EXAMPLES[operationId]
  const rows = parameters?.map(
    (parameter) => html`<tr><th scope="row"><code>${parameter.name}</code></th>
<td>${parameter.in}</td><td>${'description' in parameter && prose(parameter.description)}</td></tr>`,
  )
  return html`<section class="card" id="${operationId}">
<h3>${title}${security && html` <small>no key needed</small>`}</h3>
<p>${prose(summary)}.</p>
${example && html`<pre tabindex="0"><code>${curlFor(example.path, example.body)}</code></pre>`}
${rows && html`<h4>Parameters</h4>${table(['Name', 'In', 'Meaning'], rows)}`}
${requestBody && html`<h4>Request</h4>${bodyView(requestBody.content)}`}
<h4>Reply</h4>${bodyView(responses[200].content)}
</section>`
}

function curlFor(path: string, body: object): string {
  const fields = Object.entries(body).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)}`,
  )
  return `curl "$MEDJUDGE_URL${path}" -H 'Content-Type: application/json' --data-binary @- <<'JSON'
{\n${fields.join(',\n')}\n}\nJSON`
}

function errorTable(): Markup {
  // Only a client raises `unreachable`.
  const codes = ERROR_CODES.filter((code) => code !== 'unreachable')
  const rows = codes
    .toSorted((a, b) => STATUS[a] - STATUS[b])
    .map(
      (code) => html`<tr><th scope="row"><code>${code}</code></th><td>${STATUS[code]}</td>
<td>${new MedjudgeError(code, '').retryable ? 'Retry' : 'Do not retry'}</td></tr>`,
    )
  return table(['Code', 'Status', 'Advice'], rows)
}
