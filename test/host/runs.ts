import { until } from '../rig/index.ts'
import { stateOf } from './steps.ts'

export const pairs = (...texts) => texts.map((text, index) => `${index % 2 ? 'assistant' : 'user'}: ${text}`)

async function rested(session) {
  await until('the run to end or wait', async () => !(await stateOf(session)).run?.running)
  await session.idle()
}

/** The requests that the model gets from `start` until the run has ended or waits. */
export async function run(session, start, ...replies) {
  const before = session.dsh.model.requests.length
  session.dsh.model.reply(...replies)
  await start()
  await rested(session)
  return session.dsh.model.requests.slice(before)
}
