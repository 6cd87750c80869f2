import { expect, test } from 'vitest'
import { held, transcript, useDsh } from '../rig/index.ts'
import { edit, refused, succeed } from './steps.ts'

const dsh = useDsh()

async function story() {
  const session = await dsh.session()
  await session.say('Tell of Mara', 'secret draft')
  await edit(session, 'secret draft', 'It was cold. She slept. It was **cold**.')
  return [session, await session.seq('secret draft')]
}

test('alternatives are asked for at once, from the reply as it reads, and nothing is written', async () => {
  const [session, seq] = await story()
  const before = await session.events()
  const replies = [held('She froze.'), held('She froze.'), held('"She shook."'), { status: 400 }]
  dsh.model.reply(...replies)
  const revising = session.do('/revise', { seq, passage: 'She slept.', instruction: 'Make it worse', count: 4 })
  await Promise.all(replies.map(({ reached }) => reached))
  for (const { release } of replies) release?.()
  const { alternatives, ...named } = await revising
  expect(alternatives.toSorted()).toEqual(['She froze.', 'She shook.'])
  expect(named).toMatchObject({ seq, passage: 'She slept.', occurrence: 1 })
  const request = dsh.model.requests.at(-1)
  expect(transcript(request)).toEqual([expect.stringMatching(/Tell of Mara.*It was cold.*Make it worse/s)])
  expect(JSON.stringify(request.body)).not.toContain('secret draft')
  expect(await session.events()).toEqual(before)
})

test('a passage that is missing or repeats, bad input and a dry run ask no model', async () => {
  const [session, seq] = await story()
  const asked = dsh.model.requests.length
  const input = { seq, passage: 'cold', instruction: 'Warmer' }
  await refused(session, '/revise', input, 'passage-repeats')
  await refused(session, '/revise', { ...input, passage: 'secret' }, 'no-such-passage')
  await refused(session, '/revise', { ...input, occurrence: 1, count: 5 }, 'bad-field')
  await refused(session, '/revise', { ...input, occurrence: 1, instruction: 'x '.repeat(2_050_000) }, 'text-too-large')
  await session.do('/revise', { ...input, occurrence: 2, dryRun: true })
  expect(dsh.model.requests.length).toBe(asked)
  dsh.model.reply({ status: 400, text: 'no credit' })
  await refused(session, '/revise', { ...input, occurrence: 2, count: 1 }, 'revise-failed')
})

test('the command lists alternatives, and reword saves one', async () => {
  const [session, seq] = await story()
  dsh.model.reply('She woke.', 'She woke.', 'She slept.')
  expect(await succeed(session, `/context revise ${seq} "She slept." the opposite`)).toBe('1. She woke.')
  await succeed(session, `/context reword ${seq} “slept. It was cold” woke`)
  expect(await session.next()).toEqual(['user: Tell of Mara', 'assistant: It was cold. She woke.'])
})
