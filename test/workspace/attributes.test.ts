import { execFileSync } from 'node:child_process'
import { readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { describe, expect, test } from 'vitest'
import { useDesk } from './use-desk.ts'

const ACL = 'system.posix_acl_access'
const DEFAULT_ACL = 'system.posix_acl_default'

/** As the kernel stores `user::rw-, user:1234:r--, group::---, mask::r--, other::---`. The mode then reads 640. */
const ENTRIES = ['01000600ffffffff', '02000400d2040000', '04000000ffffffff', '10000400ffffffff', '20000000ffffffff']
const ONE_READER = `02000000${ENTRIES.join('')}`

describe.runIf(process.platform === 'linux')('extended attributes', () => {
  const xattr = () => createRequire(import.meta.url)('@napi-rs/xattr')
  const set = (path, name, hex) => xattr().setAttributeSync(path, name, Buffer.from(hex, 'hex'))
  const attributesOf = (path) =>
    Object.fromEntries(
      xattr()
        .listAttributesSync(path)
        .filter((name) => !name.startsWith('security.'))
        .map((name) => [name, xattr().getAttributeSync(path, name).toString('hex')]),
    )
  const stateOf = (path) => [readFileSync(path, 'utf8'), statSync(path).mode & 0o777, attributesOf(path)]

  test('a file keeps its ACL and its attributes through a restore and its undo, those that it got later too', async () => {
    const { desk, chat } = useDesk({ f: 'old\n' })
    const f = desk.at('f')
    set(f, ACL, ONE_READER)
    set(f, 'user.empty', '')
    await chat.command('echo new > f')
    set(f, 'user.tag', '00ff')
    const attributes = { [ACL]: ONE_READER, 'user.empty': '', 'user.tag': '00ff' }
    const { ino } = statSync(f)
    const restore = await chat.to(0).restore()
    expect(stateOf(f)).toEqual(['old\n', 0o640, attributes])
    expect([statSync(f).ino === ino, execFileSync('ls', ['-l', f], { encoding: 'utf8' })[10]]).toEqual([false, '+'])
    await chat.undo(restore)
    expect(stateOf(f)).toEqual(['new\n', 0o640, attributes])
  })

  test.each(['rm -r d', 'echo new > g; chmod 640 g; mv g d/f'])('what `%s` took comes back', async (command) => {
    const { desk, chat } = useDesk({ 'd/f': 'old\n' })
    const attributes = { [ACL]: ONE_READER, 'user.tag': '00ff' }
    for (const [name, hex] of Object.entries(attributes)) set(desk.at('d/f'), name, hex)
    set(desk.at('d'), DEFAULT_ACL, ONE_READER)
    await chat.command(command)
    await chat.to(0).restore()
    expect(stateOf(desk.at('d/f'))).toEqual(['old\n', 0o640, attributes])
    expect(attributesOf(desk.at('d'))).toEqual({ [DEFAULT_ACL]: ONE_READER })
  })

  test('an ACL that the user has removed since is not given again', async () => {
    const { desk, chat } = useDesk({ f: 'old\n' })
    set(desk.at('f'), ACL, ONE_READER)
    await chat.command('echo new > f')
    xattr().removeAttributeSync(desk.at('f'), ACL)
    await chat.to(0).restore()
    expect(stateOf(desk.at('f'))).toEqual(['old\n', 0o640, {}])
  })

  test('a file without an ACL does not get the one that its folder gives to new files', async () => {
    const { desk, chat } = useDesk({ 'd/f': 'old\n' })
    set(desk.at('d'), DEFAULT_ACL, ONE_READER)
    await chat.command('echo new > d/f')
    await chat.to(0).restore()
    desk.sh('touch d/control')
    expect([stateOf(desk.at('d/f'))[0], attributesOf(desk.at('d/f'))]).toEqual(['old\n', {}])
    expect(attributesOf(desk.at('d/control'))).toEqual({ [ACL]: ONE_READER })
  })
})
