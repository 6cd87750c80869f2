/** Conversations that the tests of several front ends start from. */
import { bash } from '../rig/index.ts'

export const RETCON = '/api/retcon'
export const WEAVER = '/api/time-weaver'
export const SURGERY = '/api/dsh-context-surgery'

/** A, a with the reasoning `why`, B, b. */
export async function twoTurns(dsh) {
  const session = await dsh.session()
  await session.say('A', { text: 'a', reasoning: 'why' })
  return session.chat('B')
}

export const STEP = 'assistant: <think>plan</think> looking [call bash] [call bash]'

/** A, a, then B, whose first step makes two calls in parallel, and b. */
export async function parallelCalls(dsh) {
  const session = await (await dsh.session()).chat('A')
  const tools = [bash('printf one'), bash('printf two')]
  await session.say('B', { text: 'looking', reasoning: 'plan', tools }, 'b')
  return session
}

/** The seq of each message, by its original text. */
export async function seqsOf(session, ...texts) {
  return Object.fromEntries(await Promise.all(texts.map(async (text) => [text, await session.seq(text)])))
}
