/** What macOS and Windows do, as far as it can be played on Linux. */
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { expect, onTestFinished, test, vi } from 'vitest'
import { isOlderFile, timeOf } from '../../workspace/capture/stamps.ts'
import { isGit, isReserved } from '../../workspace/paths.ts'
import { retried } from '../../workspace/restore/retry.ts'
import { useDesk } from './use-desk.ts'

/** From now on, a name under `root` opens the entry that differs from it in letter case or Unicode form alone. */
function ignoreSpelling(root) {
  const folded = (name) => name.normalize().toLowerCase()
  const { readdirSync, existsSync } = fs
  const found = (folder, name) =>
    (existsSync(`${folder}/.`) && readdirSync(folder).find((one) => folded(one) === folded(name))) || name
  const onDisk = (path) =>
    typeof path === 'string' && path.startsWith(`${root}/`)
      ? path
          .slice(root.length + 1)
          .split('/')
          .reduce((folder, name) => `${folder}/${found(folder, name)}`, root)
      : path
  const wrap = (owner, name) => {
    const native = owner[name]
    vi.spyOn(owner, name).mockImplementation((path, ...rest) =>
      native(onDisk(path), ...(name === 'renameSync' ? rest.map(onDisk) : rest)),
    )
  }
  for (const name of ['lstatSync', 'openSync', 'writeFileSync', 'unlinkSync', 'renameSync', 'mkdirSync']) wrap(fs, name)
  wrap(fs.realpathSync, 'native')
  syncBuiltinESMExports()
  onTestFinished(() => {
    vi.restoreAllMocks()
    syncBuiltinESMExports()
  })
}

test.each([
  ['Readme', 'README'],
  ['caf\u00e9', 'cafe\u0301'],
])(
  'where %s and %s are one file, a write under the other name and a rename between them go back',
  async (name, other) => {
    const { desk, chat } = useDesk({ [name]: 'old' })
    ignoreSpelling(desk.root)
    await chat.write(other, 'new')
    expect(desk.tree()).toEqual({ [name]: 'new' })
    await chat.command(() => desk.sh(`mv ${name} ${other}`))
    expect((await chat.to(1).restore()).skipped).toEqual([])
    expect(desk.tree()).toEqual({ [name]: 'new' })
    await chat.to(0).restore()
    expect(desk.tree()).toEqual({ [name]: 'old' })
  },
)

test('every spelling that opens .git counts as .git', () => {
  expect(
    ['.git', '.GIT', 'GIT~1', '.git. ', '.git::$INDEX_ALLOCATION', '.g\u200cit'].filter((name) => !isGit(name)),
  ).toEqual([])
  expect(['.gitignore', 'git', 'a.git'].filter(isGit)).toEqual([])
})

test('names of devices and streams are left alone on Windows only', () => {
  const reserved = ['NUL', 'con.txt', 'COM1', 'lpt²', 'a:b', 'a.', 'a ', 'a?']
  expect([...reserved, 'null', 'com10', '.env', '..'].filter((name) => isReserved(name, 'win32'))).toEqual(reserved)
  expect(reserved.filter((name) => isReserved(name, 'darwin'))).toEqual([])
})

test('on Windows, a rename over a file that is open for a moment is tried again', async () => {
  const busyOnce = () =>
    vi
      .fn(() => 'done')
      .mockImplementationOnce(() => {
        throw Object.assign(new Error('busy'), { code: 'EPERM' })
      })
  expect(await retried(busyOnce(), 'win32')).toBe('done')
  await expect(retried(busyOnce(), 'linux')).rejects.toThrow('busy')
})

test('a birth time that is handed on or not kept makes no file look moved in, and whole seconds date no change', () => {
  const stamp = { ino: 1, birthtimeMs: 1000.5 }
  const isMovedIn = (birthtimeMs) => isOlderFile(stamp, { ino: 2, birthtimeMs }, 9000)
  expect([1000.5, 0, 2000.5].map(isMovedIn)).toEqual([false, false, true])
  expect([5000, 5000.5].map((ctimeMs) => timeOf({ ctimeMs }, 4000))).toEqual([undefined, 5000.5])
})
