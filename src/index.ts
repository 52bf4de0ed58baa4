export * from './client/index.js'
export { createJudges, type JudgesSettings, type LocalJudges } from './local-judges.js'
