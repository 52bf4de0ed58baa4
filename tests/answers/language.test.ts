import { expect, test } from 'vitest'
import { seemsForeign } from '../../src/answers/language.js'

test.each([
  '右肺有肺炎吗？',
  'Есть ли пневмоторакс?',
  '¿Hay un derrame en el pulmón derecho?',
  'Gibt es einen Erguss in der Lunge?',
  'Il y a une masse dans le foie.',
])('%s is foreign', (text) => expect(seemsForeign(text)).toBe(true))

test.each(['', '42', 'β2', 'TNF-α', '5 µg', 'Café-au-lait spots', 'von Hippel-Lindau', 'en bloc'])(
  '"%s" is not',
  (text) => expect(seemsForeign(text)).toBe(false),
)
