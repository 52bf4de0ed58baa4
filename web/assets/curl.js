/** JSON leaves these bare, but a terminal may act on them, or show the text in another order. */
const UNPRINTABLE = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g

/**
 * For a POSIX shell. The body is a quoted here-document: the shell expands nothing in it, no line of
 * JSON can end it, and it may hold an image, which would be too long for an argument.
 * @param {{url: string, body: object, needsKey: boolean}} request
 */
export function curlCommand({ url, body, needsKey }) {
  const json = JSON.stringify(body, null, 2).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  const lines = [
    `curl ${/[[\]{}]/.test(url) ? '--globoff ' : ''}'${url.replaceAll("'", "'\\''")}'`,
    ...(needsKey ? ['-H "Authorization: Bearer $MEDJUDGE_API_KEY"'] : []),
    "-H 'Content-Type: application/json' --data-binary @- <<'JSON'",
  ]
  return `${lines.join(' \\\n  ')}\n${json}\nJSON\n`
}
