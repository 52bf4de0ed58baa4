import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    env: { ORT_DISABLE_TELEMETRY: '1' },
    // Generous, because tests start real worker processes on machines that may be busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
