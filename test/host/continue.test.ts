import { expect, test } from 'vitest'
import { transcript, useDsh } from '../rig/index.ts'
import { on, regenerate, stateOf, succeed } from './steps.ts'

const dsh = useDsh()

const goOn = (session, ...replies) => session.turn(() => session.do('/continue'), ...replies)

async function cutOff(reply) {
  const session = await dsh.session()
  await session.say('A', { ...reply, cutOff: true })
  return session
}

const STORY = 'Mara climbed the tower at dusk. She reached for the'

test('code, prose and a fence that is opened again are joined as one reply', async () => {
  const session = await cutOff({ text: 'It was built in 1990.' })
  const asked = transcript(await goOn(session, 'Then run:\n\n```go\nname := "config.'))
  expect(asked).toEqual(['user: A', 'assistant: It was built in 1990.', expect.stringContaining('built in 1990."')])
  await goOn(session, 'JSON"\n')
  await session.turn(() => succeed(session, '/context continue'), '```go\nload(name)\n```')
  expect(await session.next()).toEqual([
    'user: A',
    'assistant: It was built in 1990. Then run:\n\n```go\nname := "config.JSON"\nload(name)\n```',
  ])
})

test('nothing stands twice, and a model that only repeats makes no version', async () => {
  const session = await cutOff({ text: STORY })
  await goOn(session, STORY)
  expect(await stateOf(session)).toMatchObject({
    failures: [{ continued: true, error: '' }],
    pagers: [],
    canUndo: false,
  })
  await goOn(session, `${STORY} matches.`)
  await goOn(session, '...for the matches. They were wet.')
  expect(await session.next()).toEqual(['user: A', `assistant: ${STORY} matches. They were wet.`])
})

test('a reply that ran out of tokens while thinking goes on from that thinking, as it was edited', async () => {
  const session = await cutOff({ reasoning: 'First add 2 and 3', text: '' })
  const { seq } = (await session.events()).findLast(({ type }) => type === 'assistant/message')
  expect(transcript(await goOn(session, { status: 400 })).at(-1)).toContain('First add 2 and 3')
  await session.do('/edit', { seq, part: 'thinking', text: 'First multiply' })
  const asked = await goOn(session, { reasoning: 'That is 6.', text: '6' })
  expect(transcript(asked).at(-1)).toContain('First multiply')
  expect(asked.whole).not.toContain('add 2 and 3')
  expect(await session.next()).toEqual(['user: A', 'assistant: <think>First multiply\n\nThat is 6.</think> 6'])
})

test('the edited thinking of a reply with text is what the model gets', async () => {
  const session = await cutOff({ reasoning: 'a comedy', text: STORY })
  await on(session, '/edit', STORY, { part: 'thinking', text: 'a tragedy' })
  const { whole } = await goOn(session, ' knife.')
  expect([whole.includes('a tragedy'), whole.includes('a comedy')]).toEqual([true, false])
})

test('an instruction comes with its reply unless it starts afresh, and neither is sent later', async () => {
  const session = await dsh.session()
  await session.say('A', 'One.\n\nTwo.')
  const instruction = 'Change only the second paragraph'
  expect(transcript(await regenerate(session, { instruction }, 'One.\n\nThree.'))).toEqual([
    'user: A',
    'assistant: One.\n\nTwo.',
    expect.stringContaining(instruction),
  ])
  const afresh = await regenerate(session, { instruction, fresh: true }, 'Four.')
  expect(transcript(afresh)).toEqual(['user: A', `user: ${instruction}`])
  expect(await session.next()).toEqual(['user: A', 'assistant: Four.'])
})
