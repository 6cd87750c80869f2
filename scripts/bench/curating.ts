import { ok } from 'node:assert'
import type { Session } from '../../test/rig/session.ts'
import { type Bench, WITHOUT_RAIL } from './bench.ts'
import { againstOneEdit, count, growthRow, limitRow, type Row, type Sampler, sideBySide, timed } from './measure.ts'
import { writing } from './samplers.ts'
import { NEEDLE, replyId, Seeds } from './seed.ts'

const finding =
  (session: Session): Sampler =>
  () =>
    timed(async () => {
      const { body } = await session.get<{ matches?: unknown[] }>('/find', { text: NEEDLE })
      if (!body.matches?.length) throw new Error(`Nothing was found: ${JSON.stringify(body)}`)
    })

export async function* curatingRows(bench: Bench): AsyncGenerator<Row> {
  const dsh = await bench.dsh(WITHOUT_RAIL)
  const seeds = await Seeds.learn(dsh)
  const size = bench.scaled(10_000)
  const edits = size / 2

  async function measure(messages: number, rounds: number) {
    const session = await seeds.load(dsh, { messages })
    // The first turn has no ids to name, so a prompt makes up the number.
    const targets = ['prompt-2', ...Array.from({ length: edits - 1 }, (_, at) => replyId(at + 2))]
    const operations = targets.map((messageId) => ({ op: 'edit', messageId, text: `Batch: ${messageId}.` }))
    const [find, exporting, edit, substitute, batch] = await sideBySide(
      rounds,
      finding(session),
      () => timed(async () => ok((await session.get<{ text?: string }>('/export')).body.text)),
      writing(session, '/edit', { messageId: replyId(2), text: 'One edit.' }),
      writing(session, '/substitute', { find: NEEDLE, replace: 'pin' }),
      writing(session, '/batch', { operations }),
    )
    return { find, exporting, edit, substitute, batch }
  }

  const small = await measure(size, 21)
  const at = `${count(size)} messages`
  yield limitRow(`Find, ${at}`, small.find, 100)
  yield againstOneEdit(`Replacing ${count(size / 10)} matches, ${at}`, [small.edit, small.substitute], 10)
  yield againstOneEdit(`A batch of ${count(edits)} edits, ${at}`, [small.edit, small.batch], 10)

  const large = await measure(size * 10, 3)
  const range = `${count(size)} → ${count(size * 10)} messages`
  for (const [key, what] of [
    ['find', 'Find'],
    ['exporting', 'Export as Markdown'],
    ['substitute', 'Replacing a match in every tenth message'],
    ['batch', 'The same batch'],
  ] as const) {
    yield growthRow(`${what}, ${range}`, [small[key], large[key]])
  }
}
