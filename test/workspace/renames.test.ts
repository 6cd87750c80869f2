import { expect, test } from 'vitest'
import { lines } from './tree.ts'
import { useDesk } from './use-desk.ts'

const MOVES = [
  ['renamed', ['mv f g']],
  ['renamed and edited', ['mv f g', 'echo more >> g']],
  ['renamed, edited and renamed again', ['mv f e', 'echo more >> e', 'mv e g']],
  ['renamed and edited in one command', ['mv f g; echo more >> g']],
  ['packed', ['tar cf g f; rm f']],
  ['copied and removed', ['cp f g', 'rm f']],
  ['moved over another', ['mv f old']],
]

/** The agent makes a file, the user may write in it, and the agent moves it. */
async function moved(commands, write) {
  const { desk, chat } = useDesk({ old: 'old\n' }, { limits: { userMs: -60_000 } })
  await chat.write('f', lines(0, 1))
  await write(desk, chat)
  for (const command of commands) await chat.command(command)
  return { desk, chat: chat.to(0), path: commands.join().endsWith('old') ? 'old' : 'g' }
}

test.each(MOVES)('a file that the agent made and then %s goes, if nobody else wrote in it', async (_, commands) => {
  const { desk, chat } = await moved(commands, () => {})
  expect([(await chat.restore()).skipped, desk.tree()]).toEqual([[], { old: 'old\n' }])
})

test.each(MOVES)('a file that the user wrote in and the agent then %s stays until it is named', async (_, commands) => {
  const save = (desk) => desk.write('f', lines(0, 'mine'))
  for (const write of [save, (desk, chat) => chat.slowCommand(() => save(desk))]) {
    const { desk, chat, path } = await moved(commands, write)
    const { skipped } = await chat.restore()
    expect(skipped).toEqual([expect.stringContaining(`${path} conflict last-form`)])
    expect(desk.read(path)).toContain('mine')
    await chat.restore({ overwrite: [path] })
    expect(desk.tree()).toEqual({ old: 'old\n' })
  }
})

test('a file that the user wrote in stays when one command renamed it, edited it and wrote a new one', async () => {
  const save = (desk) => desk.write('f', lines(0, 'mine'))
  const { desk, chat } = await moved(['mv f g; echo more >> g; echo new > f'], save)
  expect((await chat.restore()).skipped).toEqual(['delete f conflict replaced', 'delete g conflict last-form'])
  expect(desk.read('g')).toContain('mine')
})

test('a renamed file stays while its old name is in conflict, and outlives a prune once it is named', async () => {
  const { desk, chat } = useDesk({ f: lines(0, 1) }, { limits: { userMs: -60_000 } })
  await chat.write('f', lines('agent', 1))
  desk.write('f', lines('mine', 1))
  await chat.command('mv f g')
  expect((await chat.to(0).restore()).skipped).toEqual(['create f conflict overlap', 'delete g conflict last-form'])
  await chat.restore({ paths: [], overwrite: ['g'] })
  desk.workspaces.limit({ storeBytes: 0 })
  await desk.workspaces.prune(desk.root)
  const { copies } = await desk.workspaces.erase({ source: 'mine', flags: '', dryRun: true })
  expect([desk.tree(), copies]).toEqual([{}, 1])
})

test.each([
  ['renamed and edited', 'mv f g; echo more >> g', 'g'],
  ['packed', 'gzip f', 'f.gz'],
])('a file that was %s in one command stays when its old name is in use again', async (_, command, path) => {
  for (const isInUse of [true, false]) {
    const { desk, chat } = useDesk({ f: 'mine\n' })
    await chat.command(command)
    if (isInUse) desk.write('f', 'another\n')
    const { skipped } = await chat.to(0).restore()
    expect(skipped).toEqual(isInUse ? ['modify f conflict replaced', `delete ${path} conflict last-form`] : [])
    await chat.restore({ overwrite: ['f'] })
    expect(desk.tree()).toEqual({ f: 'mine\n' })
  }
})

test.each([
  ['renamed and edited', 'mv f g; echo more >> g', 'g'],
  ['packed', 'gzip f', 'f.gz'],
])('a file that a command %s before it wrote a new one stays while that is in conflict', async (_, command, path) => {
  const { desk, chat } = useDesk({ f: 'mine\n' })
  await chat.command(`${command}; echo new > f; echo unrelated > other`)
  desk.write('f', 'another\n')
  expect((await chat.to(0).restore()).skipped.toSorted()).toEqual([
    `delete ${path} conflict last-form`,
    'modify f conflict overlap',
  ])
  expect(Object.keys(desk.tree())).toEqual(['f', path])
  await chat.restore({ overwrite: ['f'] })
  expect(desk.tree()).toEqual({ f: 'mine\n' })
})
