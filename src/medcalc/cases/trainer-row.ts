import type { GeneratedCase } from './stream.js'

/**
 * One shape for TRL, verl, OpenRLHF and slime. The label is a JSON string because these load rows
 * through Arrow, which would turn a date into a timestamp and refuse a field that appears late.
 */
export function trainerRow(generated: GeneratedCase, version: string) {
  const { question, ...answer } = generated.case
  const { index, split, calculator } = generated.details
  const label = JSON.stringify(answer)
  return {
    prompt: [{ role: 'user', content: question }],
    label,
    data_source: `medjudge/${calculator}`,
    reward_model: { style: 'rule', ground_truth: label },
    extra_info: { index, split, calculator, version },
  }
}
