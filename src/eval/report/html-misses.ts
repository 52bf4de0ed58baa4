import type { PicturedMiss } from '../findings.js'
import { isUrl } from '../image-files.js'
import type { ImageFile } from '../item.js'
import { html, type Markup } from './markup.js'
import { groupBy } from './tables.js'

const THUMBNAIL = { side: 480, quality: 75 }
const MAX_PICTURES = 4

export async function missesSection(misses: PicturedMiss[]): Promise<Markup[]> {
  const sections: Markup[] = []
  for (const own of groupBy(misses, ({ subject }) => subject)) {
    const cards: Markup[] = []
    for (const miss of own) cards.push(await card(miss))
    const open = sections.length === 0 && html` open`
    sections.push(html`<details${open}><summary>${own[0].subject}</summary>${cards}</details>`)
  }
  return sections
}

export async function card(miss: PicturedMiss): Promise<Markup> {
  const pictures = await Promise.all(miss.images.slice(0, MAX_PICTURES).map(picture))
  const hidden = miss.images.length - pictures.length
  const responses = miss.responses.map(
    ({ title, text, good }) => html`<div class="${good && 'good'}"><small>${title}</small>
<div class="text">${text || html`<i class="soft">empty</i>`}</div></div>`,
  )
  return html`<article class="miss">
${pictures.length > 0 && html`<div>${pictures}${hidden > 0 && html`<small>and ${hidden} more</small>`}</div>`}
<div><small>${miss.id} · ${miss.place}</small>
<div class="text question">${miss.question}</div>
${miss.reference && html`<div class="text"><span class="soft">Reference:</span> ${miss.reference}</div>`}
<div class="responses">${responses}</div></div></article>`
}

/** The page fetches nothing, so an image at a URL is only named. */
async function picture(image: ImageFile): Promise<Markup> {
  const { pictureUrl } = await import('../pictures.js')
  const url = isUrl(image) ? undefined : await pictureUrl(image, THUMBNAIL).catch(() => {})
  if (url) return html`<img src="${url}" alt="The image of the case">`
  return html`<p class="soft">Not shown: ${image.location}</p>`
}
