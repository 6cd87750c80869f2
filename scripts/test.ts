// Runs Vitest with the arguments given, after seeing to a browser.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ensureChromium } from './harness/chromium.ts'
import { root } from './harness/paths.ts'

ensureChromium()
process.argv.splice(2, 0, 'run')
await import(pathToFileURL(join(root, 'node_modules', 'vitest', 'vitest.mjs')).href)
