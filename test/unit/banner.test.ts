import { afterEach, expect, test, vi } from 'vitest'
import { reportOf } from '../../ui/composer/report.ts'
import { fileHabitOf } from '../../ui/core/files/choice.ts'

const pending = { effects: { files: ['a.txt'] } }
const state = (part) => ({ pending: null, files: { changed: 0, unavailable: null }, followed: [], parked: [], ...part })
const work = (running) => ({ id: '1', kind: 'job', label: 'make', running, reports: running ? 0 : 1 })
const followed = (kind, outcome) => ({ kind, outcome, name: kind, detail: `About ${kind}.` })

afterEach(() => vi.unstubAllGlobals())

test.each([
  ['a rewind whose files are restored', { pending }, 'Send to go on from here.'],
  [
    'a folder that is gone',
    { pending, followed: [followed('todos', 'back'), followed('directory', 'failed'), followed('reads', 'back')] },
    'Not taken back: directory. Taken back: todos.',
  ],
  ['ended work during the rewind', { pending, parked: [work(false)] }, '1 background task is parked.'],
  ['ended work after it', { parked: [work(false)] }, ''],
  ['running work after it', { parked: [work(false), work(true)] }, '1 background task is parked.'],
  ['paging that only made files unread', { followed: [followed('reads', 'back')] }, ''],
])('the line for %s', (_, part, line) => {
  expect(reportOf(state(part), false).line.join(' ')).toBe(line)
})

test('"always" asks for no files in a session that would refuse the move with them', async () => {
  vi.stubGlobal('fetch', async () => Response.json({ ok: true, config: { restoreFiles: 'always' } }))
  const store = (unavailable) => ({ getSnapshot: () => ({ state: state({ files: { unavailable } }) }) })
  expect(await fileHabitOf(store(null), 'mark')).toBe('take')
  expect(await fileHabitOf(store('Its tools work on another machine.'), 'mark')).toBe('leave')
})
