import { expect, test } from 'vitest'
import { A_RECORD, PROJECT, startDsh } from '../rig/index.ts'
import { withEveryRecord } from './every-record.ts'
import { compact } from './steps.ts'

test("a log with every kind of record has only the keys that DSH's migrations take, and opens with the plugin removed", async () => {
  const dsh = await startDsh({ files: PROJECT })
  const session = await withEveryRecord(dsh)
  const events = await session.events()
  const shapes = events.filter(({ type }) => type === 'hook/invoked').map(({ data }) => Object.keys(data).join())
  expect(new Set(shapes)).toEqual(new Set(['turn,point,dialect,handlerId,matcher']))

  await dsh.restart({ plugin: false })
  expect(await session.history()).toEqual(events)
  const notice = 'user: The user asked for another answer to their last message.'
  expect(await session.next()).toEqual([
    'summary: short',
    'assistant: b',
    'user: D [image]',
    'assistant: <think>why</think> d',
    ...[...'EFG'].flatMap((prompt) => [`user: ${prompt}`, `assistant: ${prompt.toLowerCase()}`]),
    notice,
    'assistant: g2',
    notice,
    'user: H',
    'assistant: half',
  ])
  await compact(session, 'second')
  // The control for the search that every test makes.
  expect(dsh.model.traffic.holding(A_RECORD)).not.toEqual([])
})
