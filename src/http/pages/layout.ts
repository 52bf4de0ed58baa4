import { createHash } from 'node:crypto'
import { html, raw } from 'hono/html'
import { PACKAGE_VERSION } from '../../core/package.js'

/** What the `html` tag makes. It escapes every value that is not itself markup. */
export type Markup = ReturnType<typeof html>

/**
 * Links are relative, so that a proxy may serve us under any prefix. They hold only if the
 * playground's address ends in a slash and that of the docs does not, and only the browser knows it.
 */
const MEND_ADDRESS =
  "{const{origin,pathname,search,hash}=location,bare=pathname.replace(/\\/$/,'')," +
  "wanted=document.documentElement.dataset.page==='docs'?bare:bare+'/';" +
  'if(wanted!==pathname)location.replace(origin+wanted+search+hash)}'

const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${createHash('sha256').update(MEND_ADDRESS).digest('base64')}'`,
  "style-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // With this the browser refuses to turn any string into markup.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ')

export function staticResponse(body: string, mediaType: string): Response {
  return new Response(body, {
    headers: {
      'content-type': `${mediaType}; charset=utf-8`,
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      // A page and its scripts must come from one release, and they are only a few kilobytes.
      'cache-control': 'no-cache',
    },
  })
}

const PAGES = {
  playground: { title: 'Playground', href: './' },
  docs: { title: 'API', href: 'docs' },
}

export function page(name: keyof typeof PAGES, content: Markup): string {
  const links = Object.entries(PAGES).map(
    ([each, { title, href }]) =>
      html`<a href="${href}" aria-current="${each === name ? 'page' : 'false'}">${title}</a>`,
  )
  return String(html`<!doctype html>
<html lang="en" data-page="${name}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>medjudge · ${PAGES[name].title}</title>
<script>${raw(MEND_ADDRESS)}</script>
<link rel="icon" href="assets/icon.svg">
<link rel="stylesheet" href="assets/base.css">
<link rel="stylesheet" href="assets/${name}.css">
</head>
<body>
<a class="skip" href="#main">Skip to the content</a>
<header class="top">
<span class="brand"><img src="assets/icon.svg" alt="" width="24" height="24">medjudge</span>
<nav aria-label="Pages">${links}</nav>
<span class="motto">${PACKAGE_VERSION} · For training and research, not for patient care</span>
</header>
${content}
</body>
</html>
`)
}
