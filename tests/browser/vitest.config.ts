import { defineConfig } from 'vitest/config'
import shared from '../../vitest.config.js'

/** Apart from `npm test`, which must pass without a browser. */
export default defineConfig({
  test: {
    ...shared.test,
    include: ['tests/browser/*.browser.ts'],
    expect: { poll: { timeout: 30_000 } },
  },
})
