const SAMPLE_CHARACTERS = 4000

const ENGLISH = new Set(
  'the of and is are in to this that there with what which does not it for on a an or no'.split(
    ' ',
  ),
)
/** Function words of Spanish, Portuguese, French, Italian, German and Dutch that English lacks. */
const OTHER = new Set(
  `el los las una es del que qué en por para hay está cuál não uma há é le les des est une dans cette
  sur avec il di che della nel è der das ist ein eine und nicht im auf gibt welche het een van`.split(
    /\s+/,
  ),
)

/** A quick guess, for a warning: another script, or another language's function words. */
export function seemsForeign(text: string): boolean {
  const sample = text.slice(0, SAMPLE_CHARACTERS).toLowerCase()
  const letters = sample.match(/\p{L}/gu)?.length ?? 0
  // Greek letters one at a time are symbols, as in "β-blocker".
  const foreign = sample.replace(/\p{sc=Latin}|\P{L}|(?<!\p{sc=Greek})[α-ωµ](?!\p{sc=Greek})/gu, '')
  if (foreign.length > 0.2 * letters) return true
  const words = sample.match(/\p{L}+/gu) ?? []
  const count = (known: Set<string>): number => words.filter((word) => known.has(word)).length
  return count(OTHER) >= 2 && count(OTHER) > count(ENGLISH)
}
