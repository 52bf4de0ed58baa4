/** HTML that is safe to place in a page as it is. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[]

/** A template tag that escapes every value but markup, so that users' text can only be text. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(values[index])).join(''))
}

function render(content: Content): string {
  if (content instanceof Markup) return content.text
  if (typeof content === 'object') return content.map(render).join('')
  if (content === undefined || content === false) return ''
  return String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
}

export function table([header = [], ...rows]: Content[][]): Markup {
  const body = rows.map(
    ([label, ...cells]) =>
      html`<tr><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`,
  )
  return html`<div class="scroll"><table><thead><tr>${header.map((name) => html`<th>${name}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>\n`
}
