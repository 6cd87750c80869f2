/**
 * A person works beside the agent, between its calls and during its commands. Each thing that they type is a new
 * word, so a word that a restore takes off the disk is theirs and lost.
 */
import { existsSync, renameSync, rmSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Desk } from './desk.ts'
import { lines } from './tree.ts'

const PATHS = ['a', 'b', 'd/c', 'd/e']

const edit = { path: fc.constantFrom(...PATHS), to: fc.constantFrom(...PATHS), cell: fc.nat(2) }
const user = fc.record({
  does: fc.constantFrom('save', 'save', 'save', 'rename', 'commit', 'branch', 'stash', 'pop'),
  ...edit,
})
const agent = fc.record({ does: fc.constantFrom('save', 'save', 'rename', 'remove'), ...edit })
const action = fc.oneof(
  { weight: 2, arbitrary: fc.record({ user }) },
  { weight: 3, arbitrary: fc.record({ by: fc.constantFrom('tool', 'quick'), agent }) },
  {
    weight: 3,
    arbitrary: fc.record({
      by: fc.constantFrom('slow', 'slow', 'slow', 'hurried'),
      agent,
      during: fc.array(user, { minLength: 1, maxLength: 2 }),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({ place: fc.nat(), afterwards: fc.constantFrom('stay', 'stay', 'undo', 'take all', 'keep') }),
  },
)

const GIT = {
  commit: 'git add -A; git commit -qm saved --allow-empty',
  branch: 'git checkout -qb "b$(git branch | wc -l)" || true',
  stash: 'git stash -q || true',
  pop: 'git stash pop -q || true',
}

async function play(desk, actions, seen) {
  desk.sh(`git init -q --template=; ${GIT.commit}`)
  const chat = desk.session()
  const places = [[]]
  const undoable = []
  let words = 0
  const files = () =>
    Object.fromEntries(PATHS.filter((path) => existsSync(desk.at(path))).map((path) => [path, desk.read(path)]))
  const usersWords = () =>
    new Set(
      Object.values(files())
        .join()
        .match(/user\d+\b/g),
    )

  function saved(who, { path, cell }) {
    const text = files()[path]
    if (who === 'agent') exposed.add(text?.split('\n')[2 * cell])
    return (
      text
        ?.split('\n')
        .with(2 * cell, who + words++)
        .join('\n') ?? lines(who + words++, who + words++, who + words++)
    )
  }
  function act(who, step) {
    const { does, path, to } = step
    if (who === 'agent' && does === 'remove') for (const word of files()[path]?.split('\n') ?? []) exposed.add(word)
    if (does === 'save') desk.write(path, saved(who, step))
    else if (does === 'remove') rmSync(desk.at(path), { force: true })
    else if (does !== 'rename') desk.sh(GIT[does])
    else if (path in files() && !(to in files())) {
      desk.write(to, '')
      renameSync(desk.at(path), desk.at(to))
    }
  }
  /**
   * Words that the agent has written over or removed, that came or went in a quick command, or came back through a restore.
   * They may go again, if an undo returns them.
   */
  const exposed = new Set()
  async function exposing(work) {
    const before = usersWords()
    const result = await work()
    for (const word of usersWords().symmetricDifference(before)) exposed.add(word)
    return result
  }

  async function goTo(place, afterwards) {
    const [from, before, had] = [chat.path, files(), usersWords()]
    chat.to(place)
    if (afterwards === 'keep') return
    const listed = (await chat.preview()).verdicts.map(({ path }) => path)
    const done = await exposing(() => chat.restore())
    const lost = [...had.difference(usersWords())]
    expect(
      lost.filter((word) => !exposed.has(word)),
      JSON.stringify(done),
    ).toEqual([])
    expect(listed).toEqual(expect.arrayContaining(PATHS.filter((path) => before[path] !== files()[path])))
    for (const row of [...done.restored, ...done.skipped]) seen.add(row.split(' ').at(-1))
    if (afterwards === 'undo' || lost.length > 0) {
      await chat.to(from).undo(done, {}, true)
      expect(files()).toEqual(before)
    } else if (afterwards === 'take all') {
      const [texts, rows] = [files(), (await chat.preview()).verdicts]
      const forced = await chat.restore({ unsure: true, overwrite: rows.map(({ path }) => path) })
      const replaced = forced.restored
        .map((row) => row.split(' '))
        .filter(([, path, status]) => status === 'conflict' && path in texts)
      undoable.push(...replaced.map(([, path]) => texts[path]))
      await chat.undo(forced)
      expect(files()).toEqual(texts)
    }
  }

  for (const { user, by, agent, during, place, afterwards } of actions) {
    const together = () =>
      [during[0], agent, ...during.slice(1)].map((step) => act(step === agent ? 'agent' : 'user', step))
    if (user) act('user', user)
    else if (!by) await goTo(places[place % places.length], afterwards)
    else if (by === 'slow') await chat.slowCommand(together)
    else if (by === 'hurried') await exposing(() => chat.command(together))
    else if (by === 'tool' && agent.does === 'save') await chat.write(agent.path, saved('agent', agent))
    else await chat.command(() => act('agent', agent))
    if (by) places.push(chat.path)
  }
  desk.workspaces.limit({ storeBytes: 0 })
  await desk.workspaces.prune(desk.root)
  for (const text of undoable) {
    const { copies } = await desk.workspaces.erase({
      source: `^${text.replace(/[^\w\s]/g, '\\$&')}$`,
      flags: '',
      dryRun: true,
    })
    expect(copies).toBe(1)
    seen.add('pruned')
  }
}

test('with default answers no word of a second writer is lost, and what is forced outlives every prune', async () => {
  const seen = new Set()
  const property = fc.asyncProperty(fc.array(action, { minLength: 12, maxLength: 24 }), async (actions) => {
    const desk = new Desk()
    await play(desk, actions, seen).finally(() => desk.remove())
  })
  const { SEED = 21, RUNS = 12, CASE } = process.env
  await fc.assert(property, { seed: Number(SEED), numRuns: Number(RUNS), path: CASE, endOnFailure: true })
  expect([...seen]).toEqual(expect.arrayContaining(['clean', 'unsure', 'kept', 'pruned']))
})
