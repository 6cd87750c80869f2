// Runs before each file of tests. Modules outlive a file, so a hook at the top of one would serve the first file alone.
import { afterAll } from 'vitest'
import { closeSharedTab } from './browser.ts'

afterAll(() => closeSharedTab())

// Vitest ends a worker with this signal, and DSH and the browser are ended by listeners for `exit`.
process.removeAllListeners('SIGTERM').once('SIGTERM', () => process.exit())
