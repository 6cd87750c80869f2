import { expect, test } from 'vitest'
import { StoredConversation } from '../../dsh/conversation.ts'
import { PROJECT, png, read, type Session, useDsh } from '../rig/index.ts'
import { migrate } from './migrate.ts'

const dsh = useDsh({ files: PROJECT })

const LONG = ' and so on'.repeat(200)

/** The id of a placeholder prompt holds its position, and is never stored. */
const idOf = (id: string) => id.replace(/:\d+:filler$/, ':filler')

/** All that operations have made of a log, without its seqs. Format 3 moves the system prompt into the messages. */
function folded({ header, events }) {
  const conversation = new StoredConversation(header, events)
  const { state, transcript } = conversation.projector
  const { messages } = conversation.projector.history()
  return {
    messages: messages.filter(({ role }) => role !== 'system').map((message) => ({ ...message, id: idOf(message.id) })),
    revision: state.revision,
    undo: state.undo.map((step) => step.of.id),
    redo: state.redo.map((step) => step.of.id),
    pending: state.rewind !== undefined,
    problems: [...transcript.skipped, ...conversation.unreadable()],
  }
}

async function expectSameAfterMigration(s: Session) {
  const log = await s.log()
  const migrated = await migrate(log)
  const records = ({ events }) => events.filter(({ type }) => type === 'hook/invoked').map(({ seq }) => seq)
  expect(records(migrated)).not.toEqual(records(log))
  expect(folded(migrated)).toEqual({ ...folded(log), problems: [] })

  const { messages } = new StoredConversation(migrated.header, migrated.events).projector.history()
  const { rows } = (await s.get('/list')).body
  expect(messages.map(({ role }) => role)).toEqual(['system', ...rows.map(({ role }) => role.replace('tool', 'user'))])
  return folded(migrated)
}

test("a log with every operation folds to the same history after DSH's migrations have renumbered it", async () => {
  const s = await dsh.session()
  await s.say({ text: 'A', images: [png('ff0000')] }, { text: 'a', reasoning: 'why' })
  await s.say('B', { tools: [read('one.txt'), read('two.txt')] }, 'b')
  await s.chat('C', 'D', 'E')
  await s.do('/edit', { seq: await s.seq('a'), text: 'edited' })
  await s.do('/edit', { seq: await s.seq('a'), part: 'thinking', text: 'rethought' })
  await s.do('/retract', { seq: await s.seq('b') })
  await s.do('/delete', { seq: await s.seq('C') })
  await s.do('/replace', { start: await s.seq('D'), end: await s.seq('d'), role: 'user', text: 'both' })
  await s.turn(() => s.do('/regenerate'), 'e2')
  await s.turn(() => s.do('/regenerate'), { status: 500 })
  await s.do('/select', { seq: await s.seq('e') })
  await s.do('/mark', { seq: await s.seq('E') })
  await s.do('/cancel')
  await s.chat('F')
  await s.do('/restore', { seq: await s.seq('b') })
  await s.do('/undo')
  await s.do('/redo')
  await s.do('/mark', { seq: await s.seq('F') })

  const after = await expectSameAfterMigration(s)
  expect(after.pending).toBe(true)
  expect(JSON.stringify(after.messages)).toContain('rethought')
})

test('a migrated log keeps its summary, and still expands it for an edit behind it, also in a fork', async () => {
  const s = await dsh.session()
  await s.say(`A${LONG}`, 'a')
  await s.chat('B')
  await s.do('/edit', { seq: await s.seq('b'), text: 'early edit' })
  expect((await s.command('/compact')).kind).toBe('success')
  await s.chat('C')
  expect(JSON.stringify((await expectSameAfterMigration(s)).messages)).not.toContain(LONG)

  await s.do('/edit', { seq: await s.seq('a'), text: 'late edit' })
  expect(JSON.stringify((await expectSameAfterMigration(s)).messages)).toContain('late edit')
  expect(JSON.stringify((await expectSameAfterMigration(await s.fork())).messages)).toContain('late edit')
})
