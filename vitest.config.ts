import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    maxWorkers: 2,
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: { name: 'pure', include: ['test/{projection,unit,workspace}/**/*.test.{ts,tsx}'], unstubEnvs: true },
      },
      {
        extends: true,
        test: {
          name: 'dsh',
          include: ['test/{host,browser,install}/**/*.test.ts'],
          setupFiles: 'test/rig/setup.ts',
          globalSetup: 'test/rig/global-setup.ts',
        },
      },
    ],
  },
})
