import type { Input, Interval, NumberInput } from '../calculator.js'
import { inputDictionary } from '../dictionary.js'
import { convert } from '../units/convert.js'

/** For dictionary inputs: what a chart calls each, and its usual adult values in the dictionary's unit. */
const CHART: Record<string, { short?: string; usual?: Interval }> = {
  weight: { short: 'Wt', usual: [55, 95] },
  height: { short: 'Ht', usual: [156, 186] },
  bmi: { short: 'BMI', usual: [20, 31] },
  bsa: { short: 'BSA', usual: [1.6, 2.1] },
  systolic_bp: { short: 'SBP', usual: [105, 145] },
  diastolic_bp: { short: 'DBP', usual: [62, 90] },
  mean_arterial_pressure: { short: 'MAP', usual: [70, 102] },
  heart_rate: { short: 'HR', usual: [60, 100] },
  respiratory_rate: { short: 'RR', usual: [12, 22] },
  temperature: { short: 'Temp', usual: [36.2, 37.8] },
  spo2: { short: 'SpO2', usual: [94, 99] },
  gcs: { short: 'GCS', usual: [14, 15] },
  urine_output: { usual: [900, 2200] },
  qt_interval: { short: 'QT' },
  ph: { usual: [7.34, 7.46] },
  pao2: { short: 'PaO2', usual: [72, 105] },
  paco2: { short: 'PaCO2', usual: [34, 46] },
  fio2: { short: 'FiO2', usual: [21, 40] },
  sodium: { short: 'Na', usual: [134, 144] },
  potassium: { short: 'K', usual: [3.5, 5] },
  chloride: { short: 'Cl', usual: [97, 108] },
  bicarbonate: { short: 'HCO3', usual: [21, 28] },
  calcium: { short: 'Total Ca', usual: [8.4, 10.3] },
  magnesium: { short: 'Mg', usual: [1.7, 2.3] },
  phosphate: { usual: [2.6, 4.6] },
  glucose: { short: 'Glucose', usual: [75, 160] },
  bun: { short: 'BUN', usual: [8, 24] },
  urea: { short: 'Urea', usual: [3, 8] },
  creatinine: { short: 'Cr', usual: [0.6, 1.3] },
  lactate: { short: 'Lactate', usual: [0.6, 2] },
  albumin: { short: 'Albumin', usual: [3.3, 4.8] },
  bilirubin: { short: 'T. bili', usual: [0.3, 1.3] },
  ast: { short: 'AST', usual: [15, 45] },
  alt: { short: 'ALT', usual: [12, 50] },
  hdl: { short: 'HDL', usual: [36, 70] },
  ldl: { short: 'LDL', usual: [75, 160] },
  triglycerides: { short: 'TG', usual: [70, 200] },
  hba1c: { short: 'HbA1c' },
  crp: { short: 'CRP' },
  hemoglobin: { short: 'Hb', usual: [11.5, 15.8] },
  hematocrit: { short: 'Hct', usual: [35, 47] },
  wbc: { short: 'WBC', usual: [4.2, 11.5] },
  platelets: { short: 'Plt', usual: [150, 380] },
  inr: { short: 'INR', usual: [0.9, 1.3] },
}

/** The patient's own, current value: not a target or a baseline that borrows the entry. */
export function isShared(input: Input): boolean {
  return input.shared === input.name
}

/** A label that the calculator has changed, such as "on room air", must be shown as it is. */
export function hasSharedLabel(input: Input): boolean {
  return isShared(input) && input.label === inputDictionary().inputs[input.name]?.label
}

export function shortLabel(input: Input): string | undefined {
  return hasSharedLabel(input) ? CHART[input.name]?.short : undefined
}

export function inSharedUnit(input: NumberInput, value: number): number | undefined {
  const to = inputDictionary().inputs[input.name]?.unit ?? ''
  return convert(value, { from: input.unit ?? '', to, analyte: input.analyte })
}

/** What is unremarkable in an adult, in the input's unit. */
export function usualValues(input: NumberInput): Interval | undefined {
  const usual = isShared(input) ? CHART[input.name]?.usual : undefined
  const from = inputDictionary().inputs[input.name]?.unit ?? ''
  const [low, high] = (usual ?? []).map((end) =>
    convert(end, { from, to: input.unit ?? '', analyte: input.analyte }),
  )
  return low === undefined || high === undefined ? undefined : [low, high]
}

/** The unremarkable part of the input's range, unless the range leaves out most of that. */
export function usualRange(input: NumberInput): Interval | undefined {
  const usual = usualValues(input)
  if (!usual) return undefined
  const overlap: Interval = [Math.max(usual[0], input.range[0]), Math.min(usual[1], input.range[1])]
  return overlap[1] - overlap[0] >= (usual[1] - usual[0]) / 2 ? overlap : undefined
}
