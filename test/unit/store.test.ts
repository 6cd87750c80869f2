import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Cell } from '../../ui/core/cell.ts'
import { Store } from '../../ui/core/store.ts'

/** Requests that wait for their answer, oldest first. */
let waiting: ((body: object) => void)[]

beforeEach(() => {
  waiting = []
  vi.stubGlobal(
    'fetch',
    () => new Promise((resolve) => waiting.push((body) => resolve({ headers: new Headers(), json: () => body }))),
  )
})
afterEach(() => vi.unstubAllGlobals())

const state = (revision: number, last?: string, more = {}, madeAt = revision) => ({
  ok: true,
  revision,
  readOnly: null,
  lastOperation: last ? { id: last, op: 'edit', author: 'user', revision: madeAt } : null,
  placed: [],
  failures: [],
  changes: [],
  pagers: [],
  hidden: [],
  ...more,
})

async function answer(body: object, index = 0) {
  waiting.splice(index, 1)[0](body)
  await new Promise(setImmediate)
}

async function following(first = state(0)) {
  const signal = new Cell({ tick: 1 })
  const store = new Store('s')
  store.follow(signal)
  await answer(first)
  const tick = () => signal.set({ tick: signal.getSnapshot().tick + 1 })
  return { store, tick }
}

test('rows wait for the state unless the signal says that there is no record', async () => {
  const signal = new Cell({ tick: 0 })
  const store = new Store('s')
  store.follow(signal)
  expect(store.getSnapshot().settled).toBe(true)
  signal.set({ tick: 3 })
  expect(store.getSnapshot().settled).toBe(false)
  await answer(state(0))
  expect(store.getSnapshot().settled).toBe(false)
  await answer(state(2))
  expect(store.getSnapshot()).toMatchObject({ settled: true, notice: null })
})

test('a session that comes back on screen waits unless its last read was answered and nothing happened since', async () => {
  const signal = new Cell({ tick: 1 })
  const store = new Store('s')
  const settledOnReturn = () => {
    store.follow(signal)()
    return store.getSnapshot().settled
  }
  settledOnReturn()
  await answer(state(1))
  expect(settledOnReturn()).toBe(true)
  signal.set({ tick: 2 })
  expect([settledOnReturn(), settledOnReturn()]).toEqual([false, false])
})

test('an answer that comes late never replaces a newer one', async () => {
  const { store, tick } = await following()
  void store.send('regenerate')
  tick()
  tick()
  await answer(state(1, 'x', { hidden: [[1, 9]] }), 2)
  await answer(state(0), 1)
  await answer({ ok: true, state: state(1, 'x', { hidden: [[1, 2]] }) })
  expect(store.getSnapshot().state.hidden).toEqual([[1, 9]])
})

test('the notice tells an operation, an undo and a redo apart, whoever made them', async () => {
  const { store, tick } = await following(state(2, 'second'))
  async function noticeAfter(next: object) {
    tick()
    await answer(next)
    const { notice } = store.getSnapshot()
    return notice?.operationId ?? notice?.kind
  }
  const undone = (id, revision) => ({ nextRedo: { id, op: 'edit', revision } })
  expect(await noticeAfter(state(3, 'first', undone('second', 3), 1))).toBe('undone')
  expect(await noticeAfter(state(4, undefined, undone('first', 4)))).toBe('undone')
  expect(await noticeAfter(state(5, 'first', undone('second', 3)))).toBe('first')
  expect(await noticeAfter(state(5, 'first', undone('second', 3)))).toBe('first')
  expect(await noticeAfter(state(6, 'third'))).toBe('third')
  expect(await noticeAfter(state(7, 'third', {}, 6)), 'after paging, Undo still takes that back').toBe('third')
  expect(await noticeAfter(state(8, 'regenerate'))).toBe('regenerate')
  expect(await noticeAfter(state(9, 'third', { failures: [{}] }, 6))).toBeUndefined()
  expect(await noticeAfter(state(10, 'first', undone('third', 10), 5))).toBe('undone')
  expect(await noticeAfter(state(11, 'first', {}, 5)), 'paging ends the chance to reapply').toBeUndefined()
})
