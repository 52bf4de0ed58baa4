import { type TestOptions, testApp } from '../support/app.js'

/** Scores one response through the real routes. A refused case gives its error. */
export async function exactJudging(options: TestOptions = {}) {
  const app = await testApp(options)
  return async (fields: object, response = 'anything') => {
    const { body } = await app.post('/score', { ...fields, responses: [response] })
    return body.error ? { error: body.error } : body.results[0]
  }
}
