/** Steps that the tests of Erase share. */
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { readLogFile } from '../../dsh/erase/log-file.ts'

export const preview = async (dsh, find, more = {}) =>
  (await dsh.http('/api/retcon/erase', { body: { find, dryRun: true, ...more } })).body

export const erase = async (dsh, find, more = {}) =>
  (await dsh.http('/api/retcon/erase', { body: { find, confirm: true, ...more } })).body

export const statusOf = async (dsh) => (await dsh.http('/api/retcon/erasure')).body

export const covered = (text) => 'X'.repeat(text.length)

/** Without what JSON puts between the pieces of a split stream. */
function contentOf(path) {
  try {
    if (!/\.zstd(\.|$)/.test(path)) return readFileSync(path, 'latin1')
    const { rows, rest } = readLogFile(path)
    return JSON.stringify(rows).replaceAll('","', '') + rest
  } catch (error) {
    // DSH renames its temporary files at any moment.
    if (error.code === 'ENOENT') return ''
    throw error
  }
}

/** The files under `folder` whose name or decompressed content has the text. */
export function holding(folder, text) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => path.includes(text) || contentOf(path).includes(text))
    .map((path) => relative(folder, path))
}
