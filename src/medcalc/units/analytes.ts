import type { Unit } from './table.js'

/** What it takes to move between the mass, the amount, the charge and the activity of a substance. */
export interface Analyte {
  /** g/mol. */
  molarMass?: number
  valence?: number
  /** Moles in one international unit. */
  molesPerUnit?: number
  /** Units that mean something else for this substance, by normalized spelling. */
  ownUnits?: ReadonlyMap<string, Unit>
  /** The units that laboratories report it in. */
  units: string[]
}

const MILLIMOLAR = ['mg/dL', 'mmol/L']
const MICROMOLAR = ['mg/dL', 'µmol/L']
const ELECTROLYTE = ['mEq/L', 'mmol/L']
const DIVALENT = ['mg/dL', 'mmol/L', 'mEq/L']
const PROTEIN = ['g/dL', 'g/L']

export const ANALYTES: Record<string, Analyte> = {
  albumin: { molarMass: 66_500, units: PROTEIN },
  aldosterone: { molarMass: 360.44, units: ['ng/dL', 'pmol/L'] },
  bicarbonate: { molarMass: 61.017, valence: 1, units: ELECTROLYTE },
  bilirubin: { molarMass: 584.66, units: MICROMOLAR },
  calcium: { molarMass: 40.078, valence: 2, units: DIVALENT },
  chloride: { molarMass: 35.453, valence: 1, units: ELECTROLYTE },
  cholesterol: { molarMass: 386.65, units: MILLIMOLAR },
  cortisol: { molarMass: 362.46, units: ['µg/dL', 'nmol/L'] },
  creatinine: { molarMass: 113.12, units: MICROMOLAR },
  ethanol: { molarMass: 46.07, units: MILLIMOLAR },
  glucose: { molarMass: 180.16, units: MILLIMOLAR },
  // The IFCC and NGSP scales are related by a line, not a ratio: 53 mmol/mol is 7%.
  hba1c: {
    ownUnits: new Map([['mmol/mol', { factor: 0.0009148, offset: 0.02152, powers: {} }]]),
    units: ['%', 'mmol/mol'],
  },
  // The monomer, which is what results in mmol/L count.
  hemoglobin: { molarMass: 16_114.5, units: PROTEIN },
  // 1 µIU/mL is 6 pmol/L; the often quoted 6.945 belongs to a withdrawn standard.
  insulin: { molarMass: 5808, molesPerUnit: 6e-9, units: ['µIU/mL', 'mIU/L', 'pmol/L'] },
  iron: { molarMass: 55.845, units: ['µg/dL', 'µmol/L'] },
  lactate: { molarMass: 90.08, valence: 1, units: MILLIMOLAR },
  magnesium: { molarMass: 24.305, valence: 2, units: DIVALENT },
  phenytoin: { molarMass: 252.27, units: ['µg/mL', 'µmol/L'] },
  // Reported as elemental phosphorus.
  phosphate: { molarMass: 30.974, units: MILLIMOLAR },
  potassium: { molarMass: 39.098, valence: 1, units: ELECTROLYTE },
  sodium: { molarMass: 22.99, valence: 1, units: ELECTROLYTE },
  // A sum or difference of singly charged ions, such as the anion gap.
  monovalent: { valence: 1, units: ELECTROLYTE },
  testosterone: { molarMass: 288.42, units: ['ng/dL', 'nmol/L'] },
  triglycerides: { molarMass: 885.7, units: MILLIMOLAR },
  urea: { molarMass: 60.06, units: MILLIMOLAR },
  // The two nitrogen atoms of one molecule of urea.
  'urea-nitrogen': { molarMass: 28.014, units: MILLIMOLAR },
  'uric-acid': { molarMass: 168.11, units: MICROMOLAR },
}

const ALIASES: Record<string, string> = {
  'anion-gap': 'monovalent',
  'blood-urea-nitrogen': 'urea-nitrogen',
  bun: 'urea-nitrogen',
  haemoglobin: 'hemoglobin',
  hdl: 'cholesterol',
  ldl: 'cholesterol',
  phosphorus: 'phosphate',
  triglyceride: 'triglycerides',
  urate: 'uric-acid',
}

const BY_NAME = new Map([
  ...Object.entries(ANALYTES),
  ...Object.entries(ALIASES).map(([alias, name]) => [alias, ANALYTES[name] as Analyte] as const),
])

export function findAnalyte(name: string): Analyte | undefined {
  return BY_NAME.get(
    name
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/g, '-'),
  )
}
