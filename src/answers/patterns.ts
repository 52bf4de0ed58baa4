/**
 * For a pattern whose every branch ends in `$`. Its `test` agrees with the pattern's own, but reads
 * back from the end of the text once, where a search would try each position in turn.
 */
export function atEnd({ source, flags }: RegExp): Pick<RegExp, 'test'> {
  const behind = new RegExp(`(?<=${source})`, `${flags}y`)
  return {
    test(text) {
      behind.lastIndex = text.length
      return behind.test(text)
    },
  }
}

/** As `matchAll`, which is slow because it copies the pattern. No match may be empty. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  pattern.lastIndex = 0
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match)
  return matches
}
