import { png, read } from '../rig/index.ts'
import { compact, edit, on, regenerate } from './steps.ts'

/** A fork whose log holds every kind of record of version 1, a compaction and a pending rewind. test/fixtures/format-1.jsonl is one. */
export async function withEveryRecord(dsh) {
  const parent = await dsh.session()
  await parent.say('A', { text: 'wait', tools: [read('one.txt')] }, 'a')
  await parent.chat('B')
  await compact(parent)
  await edit(parent, 'b', 'inherited')

  const session = await parent.fork()
  await session.say({ text: 'D', images: [png()] }, { text: 'd', reasoning: 'why' })
  await session.chat('E', 'F', 'G')
  await on(session, '/remove-image', 'D', { index: 0 })
  await on(session, '/edit', 'd', { part: 'thinking', text: 'new thinking' })
  await on(session, '/edit', 'E', { part: 'all', text: '新的\r\n问题' })
  await on(session, '/retract', 'e', { placeholder: '[retracted]' })
  await on(session, '/delete', 'd')
  await on(session, '/restore', 'd')
  await session.do('/replace', { start: await session.seq('F'), end: await session.seq('f'), role: 'user', text: 'R' })
  await regenerate(session, {}, 'g2')
  await regenerate(session, {}, { status: 500 })
  await on(session, '/select', 'g')
  await on(session, '/mark', 'G')
  await session.do('/cancel')
  await edit(session, 'a', 'behind the summary')
  await session.do('/undo')
  await session.do('/redo')
  await session.stall('H', 'halfDONE')
  await session.send('queued')
  await on(session, '/mark', 'H')
  await edit(session, 'g', 'undone')
  await session.do('/undo')
  return session
}
