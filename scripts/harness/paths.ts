import { createRequire } from 'node:module'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

export const root = join(import.meta.dirname, '..', '..')
export const dshBin = join(root, 'scripts', 'host', 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')
export const pnpmBin = join(root, 'node_modules', 'pnpm', 'bin', 'pnpm.cjs')

/** A PATH that starts with this Node and the project's pnpm, which `dsh plugin` calls by name. */
export const toolPath = [dirname(process.execPath), join(root, 'node_modules', '.bin'), process.env.PATH].join(
  delimiter,
)

/** Imports a module from one of the pinned packages under scripts/, which are not the plugin's dependencies. */
export function importPinned<Module>(folder: 'host' | 'migration', specifier: string): Promise<Module> {
  const require = createRequire(join(root, 'scripts', folder, 'package.json'))
  return import(pathToFileURL(require.resolve(specifier)).href)
}
