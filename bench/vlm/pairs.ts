// Draws pairs from a file of rated responses, whole images at a time, since images cost the most.
// Usage: tsx bench/vlm/pairs.ts RATED.jsonl PAIRS [LONGEST_RESPONSE_CHARS] > pairs.jsonl
import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { sha256 } from '../../src/core/hash.js'

interface Rated {
  id: string
  group: string
  image: string
  question: string
  reference: string
  response: string
  ratings: { overall: number }
}

const [path = '', count, longest = 'Infinity'] = process.argv.slice(2)
const byHash = (key: (row: Rated) => string) => (a: Rated, b: Rated) =>
  sha256(key(a)).localeCompare(sha256(key(b)))
const rows = readFileSync(path, 'utf8')
  .trim()
  .split('\n')
  .map((line): Rated => JSON.parse(line))
  .filter(({ response }) => response.trim() && response.length <= Number(longest))
  .sort(byHash(({ id }) => id))
  .sort(byHash(({ group }) => group))
  .sort(byHash(({ image }) => image))

const pairs = rows.flatMap((a, at) =>
  rows
    .slice(at + 1)
    .filter((b) => b.group === a.group && b.ratings.overall !== a.ratings.overall)
    .map((b) => ({
      id: `${a.id} ${b.id}`,
      image: resolve(dirname(path), a.image),
      question: a.question,
      reference: a.reference,
      response_a: a.response,
      response_b: b.response,
      preference: a.ratings.overall > b.ratings.overall ? 'A' : 'B',
    })),
)
for (const pair of pairs.slice(0, Number(count))) console.log(JSON.stringify(pair))
