import type { Ruling } from './compare.js'

/** Each result was worked from the formula. docs/calculator-checks.md gives the same list. */
export const RULINGS: Ruling[] = [
  {
    verdict: 'vector is wrong',
    reason: 'ACEF II adds 3 for emergency surgery; the vectors double the score',
    results: { acef_ii_0006: 4.5, acef_ii_0011: 7.33 },
  },
  {
    verdict: 'vector is wrong',
    reason: "the vectors use other coefficients than PIM3's, such as -5.3553 for its -1.7928",
    results: { pim3_0001: 0.2, pim3_0002: 0.02, pim3_0003: 98.21 },
  },
  {
    verdict: 'vector is wrong',
    reason: "a thick clot is Fisher's group 3; group 4 has diffuse or no subarachnoid blood",
    results: { fisher_grade_0009: 3 },
  },
  {
    verdict: 'vector is wrong',
    reason: 'APACHE II is 2 for age + 3 for pressure + 12 for coma',
    results: { calcqa_1: 17 },
  },
  {
    verdict: 'vector is wrong',
    reason: "the patient is coded as a woman, and the GFR is a man's",
    results: { calcqa_20: 46.6 },
  },
  {
    verdict: 'vector is wrong',
    reason: 'the Glasgow Coma Scale is 1 + 2 + 1',
    results: { calcqa_40: 4 },
  },
  {
    verdict: 'vector is wrong',
    reason: "Gupta's log odds are -5.25 + 1.04 - 5.17 + 0.18, a risk of 0.01%",
    results: { calcqa_47: 0.01 },
  },
  {
    verdict: 'other variant',
    reason: "the CDC's opioid factors of 2016; ours are those of 2022",
    results: {
      mme_calculator_0005: 40,
      mme_calculator_0008: 40,
      mme_calculator_0013: 47,
      mme_calculator_0014: 141,
      mme_calculator_0015: 235,
      mme_calculator_0016: 376,
      mme_calculator_0017: 70.5,
      mme_calculator_0018: 164.5,
      mme_calculator_0033: 6.6,
    },
  },
  {
    verdict: 'other variant',
    reason: "1 point for a leg cast or a central line; Caprini's 2005 model gives 2",
    results: { caprini_vte_0016: 2, caprini_vte_0017: 2 },
  },
  {
    verdict: 'other variant',
    reason: 'takes a creatinine of 4.5 mg/dL as acute; KDIGO first asks for a rise',
    results: { kdigo_aki_0006: 0 },
  },
  {
    verdict: 'other variant',
    reason: 'takes 0.05 mL/kg/h as anuria; ours takes only no urine',
    results: { kdigo_aki_0010: 2 },
  },
  {
    verdict: 'other variant',
    reason: 'adds 2 for oxygen; the Brighton score counts it within the respiratory domain',
    results: { pews_0003: 3 },
  },
  {
    verdict: 'other variant',
    reason: 'reports 0 for class I of the PSI; ours gives every patient the points',
    results: { psi_port_0027: 30 },
  },
  {
    verdict: 'other variant',
    reason: "gives McIsaac's point for children at 17 months; ours gives it from 3 years",
    results: { calcqa_5: 1 },
  },
  {
    verdict: 'impossible input',
    reason: 'posture and arm recoil have no grade of -1 on the New Ballard chart',
    results: { ballard_score_0002: 'refused' },
  },
  {
    verdict: 'impossible input',
    reason: 'a glucose of 0',
    results: { serum_osmolality_0015: 'refused' },
  },
  {
    verdict: 'impossible input',
    reason: 'a hemoglobin of 5.7 g/L, where g/dL is meant',
    results: { calcqa_45: 'refused' },
  },
  {
    verdict: 'impossible input',
    reason: 'a creatinine of 0.01 mg/dL',
    results: { calcqa_100: 'refused' },
  },
]
