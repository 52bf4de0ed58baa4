// Finds the core of a response: what is left without asides and repeats.
import type { Word } from './tokenizer.js'

/** In log odds. An aside usually begins and ends with a sentence. */
const SWITCH_COST = { betweenSentences: 0.5, withinSentence: 4 }
/** So that one sure token cannot outvote its sentence. */
const MAX_LOG_ODDS = 4
const LONGEST_STUTTER = 64
/** A shorter sentence, such as "Normal.", may rightly stand under several headings. */
const SHORTEST_REPEATED_SENTENCE = 5

/** `asides` holds, for each token of `words`, the chance that it is in an aside. */
export function coreOf(words: Word[], asides: number[]): Word[] {
  const answering = new Set(withoutAsides(words, asides))
  // Repeats go first, since the model may take some copies for asides and not others.
  const once = withoutRepeats(words)
  const core = withoutRepeats(once.filter((word) => answering.has(word)))
  return core.length > 0 ? core : once
}

const withoutRepeats = (words: Word[]): Word[] => withoutRepeatedSentences(withoutStutter(words))

const endsSentence = (word: Word | undefined): boolean => /[.!?]\W{0,3}$/.test(word?.text ?? '.')

/** The likeliest labelling of the words as kept or dropped, by Viterbi's algorithm. */
function withoutAsides(words: Word[], asides: number[]): Word[] {
  let token = 0
  // By how much the best labelling that drops a word beats the best that keeps it.
  let lead = 0
  const steps = words.map((word, at) => {
    const cost = SWITCH_COST[endsSentence(words[at - 1]) ? 'betweenSentences' : 'withinSentence']
    const chances = asides.slice(token, token + word.tokens.length)
    token += word.tokens.length
    const evidence = chances.reduce((sum, p) => sum + clamp(Math.log(p / (1 - p)), MAX_LOG_ODDS), 0)
    lead = clamp(lead, cost) + evidence
    return { word, lead, cost }
  })
  const kept: Word[] = []
  let threshold = 0
  for (const { word, lead, cost } of steps.reverse()) {
    const isDropped = lead > threshold
    if (!isDropped) kept.push(word)
    threshold = isDropped ? -cost : cost
  }
  return kept.reverse()
}

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value))

const bare = ({ text }: Word): string => text.replace(/^["'(*]+|["')*.,;:!?]+$/g, '') || text

/** Drops words that only say again what came just before them. */
function withoutStutter(words: Word[]): Word[] {
  const kept: Word[] = []
  const said: string[] = []
  for (const [at, word] of words.entries()) {
    kept.push(word)
    said.push(bare(word))
    const end = said.length
    const next = endsSentence(word) ? undefined : words[at + 1]
    for (let period = 1; period <= Math.min(LONGEST_STUTTER, end / 2); period++) {
      let same = 0
      while (same < period && said[end - 1 - same] === said[end - 1 - same - period]) same++
      // "... of the liver. The liver is ..." goes on to say something new.
      if (same === period && (!next || bare(next) === said[end - period])) {
        kept.length = said.length = end - period
        break
      }
    }
  }
  return kept
}

function withoutRepeatedSentences(words: Word[]): Word[] {
  const sentences: Word[][] = []
  words.forEach((word, at) => {
    if (endsSentence(words[at - 1])) sentences.push([])
    sentences.at(-1)?.push(word)
  })
  const seen = new Set<string>()
  return sentences.flatMap((sentence) => {
    const key = sentence.map(bare).join(' ')
    if (sentence.length >= SHORTEST_REPEATED_SENTENCE && seen.has(key)) return []
    seen.add(key)
    return sentence
  })
}
