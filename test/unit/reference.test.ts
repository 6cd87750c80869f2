import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SUBCOMMANDS } from '../../api/command/subcommands.ts'
import { ACTIONS, READS } from '../../api/routes.ts'
import { WRITE_NAMES } from '../../projection/index.ts'

const reference = readFileSync(join(import.meta.dirname, '../../docs/reference.md'), 'utf8')

/** What stands as code in the first column of the table with this heading. */
function listedUnder(heading) {
  const [table] = new RegExp(`^\\| ${heading} \\|.*?\\n\\n`, 'ms').exec(reference.replaceAll('\r', ''))
  const cells = table.split('\n').map((row) => row.split(' | ')[0])
  return [...cells.join().matchAll(/`\/?([\w/-]+)[^`]*`/g)].map(([, name]) => name).sort()
}

test('the reference lists each route, and no other', () => {
  expect(listedUnder('GET')).toEqual(Object.keys(READS).sort())
  expect(listedUnder('POST')).toEqual([...WRITE_NAMES, ...Object.keys(ACTIONS)].sort())
})

test('the reference lists each subcommand, and no other', () => {
  expect(listedUnder('Subcommand')).toEqual([...SUBCOMMANDS.map(({ name }) => name), 'ls'].sort())
})
