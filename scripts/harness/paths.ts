import { createRequire } from 'node:module'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

export const root = join(import.meta.dirname, '..', '..')

/** Packages with lockfiles of their own, kept out of the plugin's dependencies. */
export const PINNED = { host: join(root, 'scripts', 'host'), migration: join(root, 'scripts', 'migration') }

export const dshBin = join(PINNED.host, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')
export const pnpmBin = join(root, 'node_modules', 'pnpm', 'bin', 'pnpm.cjs')

/** A PATH that starts with this Node and the project's pnpm, which `dsh plugin` calls by name. */
export const toolPath = [dirname(process.execPath), join(root, 'node_modules', '.bin'), process.env.PATH].join(
  delimiter,
)

export function importPinned<Module>(name: keyof typeof PINNED, specifier: string): Promise<Module> {
  const require = createRequire(join(PINNED[name], 'package.json'))
  return import(pathToFileURL(require.resolve(specifier)).href)
}
