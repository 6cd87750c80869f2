// DSH's own JavaScript, taken out of the wheel's executable for the type checker and the in-process tests.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { WHEEL } from '../harness/paths.ts'

/** Under `node_modules`, so that DSH's packages find each other. */
export const PACKAGES = join(WHEEL.folder, 'unpacked', 'node_modules', '@deepseek-ai')

export function unpack(): void {
  if (existsSync(PACKAGES)) return
  console.log("Unpacking DSH's JavaScript.")
  mkdirSync(dirname(PACKAGES), { recursive: true })
  // A copy that was cut short must not pass for a whole one.
  const staging = mkdtempSync(`${PACKAGES}-`)
  try {
    const preload = `--require ${JSON.stringify(join(import.meta.dirname, 'copy-out.cjs'))}`
    const env = { ...process.env, NODE_OPTIONS: preload, DSH_UNPACK_TO: staging, DSH_TELEMETRY_DISABLED: '1' }
    execFileSync(WHEEL.bin, ['--version'], { env })
    renameSync(staging, PACKAGES)
  } finally {
    rmSync(staging, { recursive: true, force: true })
  }
}

/** Imports a package of DSH, such as `@deepseek-ai/dsh-session`. */
export function importDsh<Module>(specifier: string): Promise<Module> {
  return import(pathToFileURL(createRequire(join(PACKAGES, 'index.js')).resolve(specifier)).href)
}
