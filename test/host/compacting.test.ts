import { expect, test } from 'vitest'
import { held, PROJECT, useDsh } from '../rig/index.ts'
import { bulk, labels, on, refused } from './steps.ts'

const dsh = useDsh({ files: PROJECT, contextWindow: 50_000 })

test('while a compaction runs, operations are refused, and it ends undisturbed', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  const summary = held('short')
  dsh.model.summarise(summary)
  const compacted = session.command('/compact')
  await summary.reached
  for (const route of ['/delete', '/mark', '/regenerate']) {
    expect(await refused(session, route, await session.find('B'), 'compacting')).toMatchObject({ status: 409 })
  }
  summary.release()
  expect(await compacted).toMatchObject({ kind: 'success' })
  expect(await session.next()).toEqual(['summary: short', 'assistant: b'])
})

test('a compaction that a crash cut short blocks nothing', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  const summary = held('short')
  dsh.model.summarise(summary)
  session.command('/compact').catch(() => {})
  await summary.reached
  await session.log()
  await dsh.kill()
  await dsh.start()
  await on(session, '/mark', 'B')
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
})

test('a rewind during a compaction that a turn set off is refused, and that turn keeps its prompt', async () => {
  const session = await dsh.session()
  await session.say('A', bulk('a', 24_000))
  await session.say('B', bulk('b', 9000))
  const summary = held('short')
  dsh.model.summarise(summary)
  await session.send('C')
  await summary.reached
  await refused(session, '/mark', await session.find('B'), 'compacting')
  await session.turn(async () => summary.release(), 'c')
  expect(labels(await session.next())).toEqual(['summary: short', 'assistant: b', 'user: C', 'assistant: c'])
})
