import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { reportOf } from '../../ui/composer/report.ts'
import { fileHabitOf } from '../../ui/core/files/choice.ts'
import { outlookOf } from '../../ui/core/outlook.ts'
import { followSecretRule } from '../../ui/dsh/secrets.ts'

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

test('the banner and the outlook of a move mask a credential in the command of a job', () => {
  const job = { ...work(true), label: 'deploy sk-1234' }
  const shown = () => [
    reportOf(state({ parked: [job] }), false).details[0],
    outlookOf({ hiddenTurns: 0, tokens: 0, jobs: [job] }),
  ]
  expect(shown()).toEqual([expect.stringContaining('deploy sk-1234'), expect.stringContaining('deploy sk-1234')])
  const match = (_, from) => (from === 0 ? { start: 7, end: 14, data: { masked: 'sk-****' } } : undefined)
  const withRules = (...rules) =>
    followSecretRule({ inject: (_, use) => use({ get: () => ({ userText: { entries: () => rules } }) }) })
  withRules({ id: 'secret', match })
  onTestFinished(() => withRules())
  expect(shown()).toEqual([expect.stringContaining('deploy sk-****'), expect.stringContaining('deploy sk-****')])
})

test('"always" asks for no files in a session that would refuse the move with them', async () => {
  vi.stubGlobal('fetch', async () => Response.json({ ok: true, config: { restoreFiles: 'always' } }))
  const store = (unavailable) => ({ getSnapshot: () => ({ state: state({ files: { unavailable } }) }) })
  expect(await fileHabitOf(store(null), 'mark')).toBe('take')
  expect(await fileHabitOf(store('Its tools work on another machine.'), 'mark')).toBe('leave')
})
