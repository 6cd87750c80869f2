import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Remainder } from '../../dsh/erase/remainder.ts'
import { scratchFolder } from './folder.ts'

/** Each call is a DSH that was started anew. */
function home() {
  const folder = scratchFolder()
  return {
    files: () =>
      readdirSync(join(folder, 'unfinished-erasures')).map((name) => join(folder, 'unfinished-erasures', name)),
    erase: (find, left = [], { matchCase = false, only = undefined } = {}) =>
      new Remainder(folder).around({ sought: { find, matchCase }, only }, left, async () =>
        left.map((sessionId) => ({ sessionId, cause: 'held' })),
      ),
    read: () => new Remainder(folder).read(),
    left: async () => (await new Remainder(folder).read()).map(({ sessionId }) => sessionId),
    dismiss: (startedAt) => new Remainder(folder).dismiss(startedAt),
  }
}

test('what is unfinished outlasts the erasure of other texts, and goes with that of its own', async () => {
  const { erase, left, files } = home()
  await erase('first\nsecret', ['a'])
  await erase('second', ['b'])
  await erase('third')
  expect(await left()).toEqual(['a', 'b'])
  for (const path of files()) expect(readFileSync(path, 'utf8')).not.toMatch(/first|secret|second/)
  await erase('FIRST\r\nsecret')
  expect(await left()).toEqual(['b'])
  await erase('second', ['c'])
  expect(await left()).toEqual(['c'])
  await erase('second')
  expect(files()).toEqual([])
})

test('a narrower erasure of the same text finishes only what it reaches', async () => {
  const { erase, left } = home()
  await erase('secret', ['a', 'b', null])
  await erase('secret', [], { matchCase: true })
  await erase('secret', [], { only: ['a'] })
  expect(await left()).toEqual(['b', null])
  await erase('secret')
  await erase('Secret', ['a', null], { matchCase: true, only: ['a'] })
  await erase('Secret', [], { only: ['a', 'b'] })
  expect(await left()).toEqual([])
})

test('one erasure is dismissed alone, also one whose file is damaged', async () => {
  const { erase, read, left, dismiss, files } = home()
  await erase('first', ['a'])
  await erase('second', ['b'])
  writeFileSync(files()[0], '{"left')
  expect(await left()).toEqual([null, 'b'])
  await dismiss((await read())[0].startedAt)
  expect(await left()).toEqual(['b'])
})
