// Scales that both sets of vectors give as criteria met, where ours take the measurements.
import { atLimit, type Call, call, lookUp, type Params } from './translation.js'

export function curb65(met: Params): Call {
  return call('curb-65', {
    confusion: met.confusion,
    age: atLimit(met.age, 65, 64),
    bun: atLimit(met.bun, 20, 19),
    respiratory_rate: atLimit(met.respiratory_rate, 30, 29),
    systolic_bp: 90,
    diastolic_bp: atLimit(met.blood_pressure, 60, 61),
  })
}

export function heartScore(points: Params, ecg: unknown): Call {
  return call('heart-score', {
    history: points.history_score,
    ecg,
    age: lookUp(points.age_score, [44, 45, 65]),
    troponin: points.troponin_score,
    hypertension: points.risk_factors_score === 1,
    atherosclerosis: points.risk_factors_score === 2,
  })
}

export function pneumoniaSeverity(met: Params, findings: Params): Call {
  return call('psi', findings, {
    respiratory_rate: atLimit(met.respiratory_rate, 30, 29),
    systolic_bp: atLimit(met.systolic_bp, 89, 90),
    temperature: atLimit(met.temperature, 40, 39.9),
    heart_rate: atLimit(met.pulse, 125, 124),
    ph: atLimit(met.blood_ph, 7.34, 7.35),
    bun: atLimit(met.bun, 30, 29),
    sodium: atLimit(met.sodium, 129, 130),
    glucose: atLimit(met.glucose, 250, 249),
    hematocrit: atLimit(met.hematocrit, 29, 30),
    pao2: atLimit(met.oxygen_pressure, 59, 60),
  })
}

export function childPugh(params: Params, grade: unknown): Call {
  const encephalopathy = Math.ceil(Number(grade) / 2) + 1
  return call('child-pugh', params, { encephalopathy })
}

export function glasgowComa(id: string, params: Params): Call {
  return call(id, {
    eye: params.eye_response,
    verbal: params.verbal_response,
    motor: params.motor_response,
  })
}
