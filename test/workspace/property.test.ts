import { rmSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Desk } from './desk.ts'
import { Reference } from './reference.ts'
import { lines } from './tree.ts'

const PATHS = ['a', 'b', 'deep/er/c']

const edit = { path: fc.constantFrom(...PATHS), cell: fc.integer({ min: -1, max: 3 }) }
const action = fc.oneof(
  { weight: 4, arbitrary: fc.record({ by: fc.constantFrom('tool', 'shell'), ...edit }) },
  { weight: 2, arbitrary: fc.record({ by: fc.constantFrom('user', 'another session'), ...edit }) },
  { weight: 1, arbitrary: fc.record({ keep: fc.nat() }) },
  {
    weight: 3,
    arbitrary: fc.record({
      restore: fc.nat(),
      paths: fc.oneof(fc.constant(PATHS), fc.subarray(PATHS)),
      overwrite: fc.oneof(fc.constant([]), fc.subarray(PATHS)),
    }),
  },
)

const filesOf = (desk) => Object.fromEntries(Object.entries(desk.tree()).filter(([path]) => !path.endsWith('/')))
const textsOf = ({ files }) =>
  Object.fromEntries(Object.entries(files).flatMap(([path, cells]) => (cells ? [[path, lines(...cells)]] : [])))

async function play(desk, actions, seen) {
  const [chat, other] = [desk.session(), desk.session('other')]
  // The reference has no rule for changes that were kept earlier.
  const destination = chat.destination.bind(chat)
  chat.destination = (reverse) => ({ ...destination(reverse), kept: [] })
  const model = new Reference()
  const places = [[]]
  /** Words that the agent never wrote over. Only a restore that names their file may take them off the disk. */
  const users = new Set()
  let words = 0

  async function change({ by, path, cell }) {
    const word = () => `${by} ${words++}`
    const before = model.files[path]
    const after = before ? (cell < 0 ? undefined : before.with(cell, word())) : [word(), word(), word(), word()]
    const write = () => (after ? desk.write(path, lines(...after)) : rmSync(desk.at(path)))
    for (const lost of before?.filter((cell) => !after?.includes(cell)) ?? []) users.delete(lost)
    if (by === 'user' || by === 'another session') {
      await (by === 'user' ? write() : other.command(write))
      for (const cell of after ?? []) if (!before?.includes(cell)) users.add(cell)
      model.files[path] = after
      return
    }
    await (by === 'tool' && after ? chat.write(path, lines(...after)) : chat.command(write))
    model.agentWrites(chat.path, path, after)
    places.push(chat.path)
  }

  async function restore(choice) {
    const before = filesOf(desk)
    const listed = (await chat.preview()).verdicts.map(({ path }) => path)
    const done = await chat.restore(choice)
    const after = filesOf(desk)
    const disordered = [...model.disordered]
    const inOrder = (paths) => paths.filter((path) => !disordered.includes(path))
    expect(inOrder(done.skipped.map((row) => row.split(' ')[1]))).toEqual(inOrder(model.restore(chat.path, choice)))
    for (const path of disordered) model.files[path] = after[path]?.match(/^\w.*/gm)
    expect(after).toEqual(textsOf(model))
    for (const path of PATHS.filter((path) => before[path] !== after[path])) {
      expect(listed).toContain(path)
      const lost =
        before[path]?.split('\n').filter((word) => users.has(word) && !after[path]?.includes(`${word}\n`)) ?? []
      if (lost.length > 0) expect(choice.overwrite).toContain(path)
      for (const word of lost) users.delete(word)
    }
    const undone = await chat.undo(done)
    expect(filesOf(desk)).toEqual(before)
    await chat.undo(undone)
    expect(filesOf(desk)).toEqual(after)
    for (const row of done.restored) seen.add(row.replace(/ \S+/, ''))
    if (done.skipped.length > 0) seen.add('left')
  }

  for (const { keep, restore: place, ...rest } of actions) {
    if (rest.by) await change(rest)
    else chat.to(places.at(-1 - ((keep ?? place) % places.length)))
    if (place !== undefined) await restore(rest)
  }
}

test('restores follow the rules, lose no word of anyone else, and are undone exactly', async () => {
  const seen = new Set()
  const property = fc.asyncProperty(fc.array(action, { minLength: 15, maxLength: 40 }), async (actions) => {
    const desk = new Desk({}, { limits: { userMs: -60_000 } })
    await play(desk, actions, seen).finally(() => desk.remove())
  })
  await fc.assert(property, {
    endOnFailure: true,
    path: process.env.CASE,
    seed: Number(process.env.SEED ?? 13),
    numRuns: Number(process.env.RUNS ?? 20),
  })
  const kinds = ['create clean', 'delete clean', 'modify clean', 'modify merged', 'modify conflict', 'left']
  expect([...seen]).toEqual(expect.arrayContaining(kinds))
})
