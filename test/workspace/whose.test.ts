import { setTimeout as delay } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { lines } from './tree.ts'
import { useDesk } from './use-desk.ts'

test('what the user saves, makes and pulls during a long command stays, and one choice takes it all', async () => {
  const { desk, chat } = useDesk({ notes: 'old', lib: '1' })
  desk.sh(
    'git init -qb main; git add .; git commit -qm 1; git clone -q . ../far; echo 2 > ../far/lib; git -C ../far commit -qam 2',
  )
  await chat.write('own', 'agent')
  await chat.slowCommand('echo mine > notes; echo mine > new; git pull -q --ff-only ../far')
  const { own, ...users } = desk.tree()
  const { verdicts } = await chat.to(0).preview()
  expect(verdicts.filter(({ unsure }) => unsure)).toMatchObject(
    ['lib', 'new', 'notes'].map((path) => ({ path, status: 'conflict', command: 'build' })),
  )
  await chat.restore()
  expect(desk.tree()).toEqual(users)
  await chat.restore({ unsure: true })
  expect([desk.read('lib'), desk.read('notes'), desk.tree().new]).toEqual(['1', 'old', undefined])
})

test('a command’s first moments are sure and the rest is not, by the clock', async () => {
  const { desk, chat } = useDesk({ early: '0', gone: '0' }, { limits: { sureMs: 1000 } })
  await chat.command(async () => {
    desk.write('early', '1')
    desk.sh('rm gone')
    await delay(1500)
    desk.write('late', '1')
  })
  expect(await chat.to(0).rows()).toEqual(['modify early clean', 'create gone clean', 'delete late conflict unsure'])
})

test('a file that the user has just changed is unsure in a quick command, and sure for a file tool', async () => {
  const { desk, chat } = useDesk({ a: '0', b: '0', c: '0' })
  await chat.command('true')
  desk.sh('printf mine | tee a b')
  await chat.command('printf 1 | tee a c')
  await chat.write('b', '1')
  expect(await chat.to(0).rows()).toEqual(['modify a conflict unsure', 'modify b clean', 'modify c clean'])
})

test('beside another session’s job, only the paths that a command names are sure', async () => {
  const { desk, chat } = useDesk()
  const other = desk.session('other')
  const endJob = await other.startCommand('serve')
  const end = await chat.startCommand('touch ours')
  desk.sh('touch ours server.out')
  await end()
  await endJob()
  expect(await chat.to(0).restore()).toMatchObject({
    restored: ['delete ours clean'],
    skipped: ['delete server.out conflict unsure'],
  })
})

test('of a background command’s first moments, only the paths that it names are sure', async () => {
  const { desk, chat } = useDesk()
  const end = await chat.startCommand('serve > log', { isBackground: true })
  desk.sh('touch log mine')
  await end()
  expect(await chat.to(0).rows()).toEqual(['delete log clean', 'delete mine conflict unsure'])
})

test('no change of an unknown tool is sure', async () => {
  const { chat } = useDesk()
  await chat.command('touch a', { isShell: false })
  expect(await chat.to(0).rows()).toEqual(['delete a conflict unsure'])
})

test('of one file, the sure change is taken out and the unsure one stays', async () => {
  const { desk, chat } = useDesk({ f: lines(0, 1) })
  await chat.write('f', lines('agent', 1))
  await chat.slowCommand(() => desk.write('f', lines('agent', 'user')))
  expect(await chat.to(0).restore()).toMatchObject({
    restored: ['modify f merged'],
    skipped: ['modify f conflict unsure'],
  })
  expect(desk.read('f')).toBe(lines(0, 'user'))
})

test('what a command had changed when the process died is listed, as unsure', async () => {
  const { desk, chat } = useDesk({ a: '0' })
  await chat.startCommand('build')
  desk.sh('printf 1 > a; touch b')
  desk.start()
  expect(await chat.to(0).rows()).toEqual(['modify a conflict unsure', 'delete b conflict unsure'])
  await chat.restore({ unsure: true })
  expect(desk.tree()).toEqual({ a: '0' })
})

test('changes that were kept are listed in a later restore, and go only when named', async () => {
  const { desk, chat } = useDesk({ f: '0' })
  await chat.command('printf 1 > f; touch kept')
  await chat.to(0).command('touch later')
  expect(await chat.to(0).restore()).toMatchObject({
    restored: ['delete later clean'],
    skipped: ['modify f conflict kept', 'delete kept conflict kept'],
  })
  await chat.restore({ overwrite: ['f', 'kept'] })
  expect(desk.tree()).toEqual({ f: '0' })
})

test('what an undo cannot put back is offered with its diff, and can be forced', async () => {
  const { desk, chat } = useDesk({ f: 'a\nb\n' })
  await chat.write('f', 'agent\nb\n')
  desk.write('f', 'mine\nb\n')
  const restore = await chat.to(0).restore({ overwrite: ['f'] })
  desk.write('f', 'a\nmine too\n')
  expect((await chat.to([chat.calls[0].call]).undo(restore, {}, true)).skipped).toEqual(['modify f conflict overlap'])
  expect((await chat.preview('f')).diff).toContain('+mine\n')
  await chat.restore({ overwrite: ['f'] })
  expect([desk.read('f'), await chat.rows()]).toEqual(['mine\nb\n', []])
})

test('what the user has put back by hand no longer differs, and comes again with its branch', async () => {
  const { desk, chat } = useDesk({ a: '0', b: '0', c: '0' })
  await chat.command('printf 1 | tee a b; sleep 0.05')
  await chat.write('c', '1')
  const branch = chat.path
  expect(await chat.to(0).differing()).toHaveLength(3)
  await delay(20)
  desk.sh('printf 0 | tee b c')
  expect(await chat.differing(true)).toEqual([{ path: 'a', kind: 'surplus', isKnown: true }])
  await chat.command('true')
  await chat.to(branch).restore()
  expect(desk.tree()).toEqual({ a: '1', b: '1', c: '1' })
})
