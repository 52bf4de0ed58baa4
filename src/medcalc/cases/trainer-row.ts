import type { GeneratedCase } from './stream.js'

/**
 * One shape for TRL, verl, OpenRLHF and slime. The answer is a JSON string because these load rows
 * through Arrow, which would turn a date into a timestamp and refuse a field that appears late.
 */
export function trainerRow(generated: GeneratedCase, version: string) {
  const { question, ...answer } = generated.case
  const { index, split, calculator } = generated.details
  const groundTruth = JSON.stringify(answer)
  return {
    prompt: [{ role: 'user', content: question }],
    // Not `label`: beside `prompt`, TRL's apply_chat_template refuses that name.
    ground_truth: groundTruth,
    data_source: `medjudge/${calculator}`,
    reward_model: { style: 'rule', ground_truth: groundTruth },
    extra_info: { index, split, calculator, version },
  }
}
