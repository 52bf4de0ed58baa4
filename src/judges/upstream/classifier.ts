import { z } from 'zod'
import { forfeitScore } from '../forfeit.js'
import { briefOf } from '../generative/brief.js'
import { inert } from '../generative/quote.js'
import { forfeitOf, readInWindows } from '../generative/windows.js'
import type { Judge } from '../judge.js'
import type { Upstream } from './chat-model.js'
import { userMessage } from './chat-request.js'
import { TryFailed, unreadable } from './failures.js'

const ASPECTS = ['overall']

const classified = z.object({ data: z.tuple([z.object({ probs: z.array(z.number()).min(1) })]) })

/** A reward model behind vLLM's /classify. It sees a chat, as it did in training: no reference. */
export function classifierJudge({
  settings,
  endpoint,
  pictures,
}: Upstream): Pick<Judge, 'aspects' | 'fingerprint' | 'open' | 'preference'> {
  const { label_index, logit_offset = 0, logit_scale = 1, images = false } = settings
  return {
    aspects: ASPECTS,
    fingerprint: 'classify/1',

    async open(judgedCase, { signal }) {
      const brief = briefOf(judgedCase, { question: true, reference: false, images, rubric: false })
      brief.warnings.push(...(await pictures.check(brief.images)))
      const classify = (question: string, response: string) => {
        const body = async () => ({
          messages: [
            userMessage(inert(question), await pictures.of(brief.images)),
            { role: 'assistant', content: inert(response) },
          ],
          // A softmax over a reward model's one output would be 1 for every response.
          use_activation: false,
        })
        return endpoint.call({ body, read: (reply) => logitOf(reply, label_index) }, signal)
      }
      return async (response) => {
        const forfeit = forfeitOf(response, settings.max_response_chars)
        if (forfeit) return forfeitScore(ASPECTS, forfeit)
        const { results, warnings, truncated } = await readInWindows(
          { question: brief.question, passage: { text: response.visible } },
          (question, { text }) => classify(question, text),
        )
        const logit = Math.min(...results)
        const reward = 1 / (1 + Math.exp((logit_offset - logit) / logit_scale))
        const all = [...warnings, ...brief.warnings]
        return { reward, aspects: { overall: reward }, logit, truncated, warnings: all }
      }
    },

    // Bradley-Terry, which is what reward models are trained on: a sigmoid of the logits' gap.
    preference(first, second) {
      const odds = (second * (1 - first)) / (first * (1 - second))
      return 1 / (1 + odds ** logit_scale)
    },
  }
}

/** With several outputs, the log-odds of one label against all the others. */
function logitOf(reply: unknown, label: number | undefined): number {
  const logits = classified.safeParse(reply).data?.data[0].probs
  if (!logits) throw unreadable('it has no finite numbers in data[0].probs')
  const own = logits[label ?? (logits.length === 1 ? 0 : -1)]
  if (own === undefined) {
    const cause = `gave ${logits.length} outputs; set label_index to the one that means good`
    throw new TryFailed(cause, { outcome: 'unreadable', retryable: false })
  }
  if (logits.length === 1) return own
  const others = logits.filter((_, at) => at !== label)
  const top = Math.max(...others)
  return own - top - Math.log(others.reduce((sum, logit) => sum + Math.exp(logit - top), 0))
}
