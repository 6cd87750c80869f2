/**
 * The driver of runs. The fold knows what is left of a run and whether it is to go on, so all that is done here is to
 * write `resume-run` each time the agent falls idle. A restart leaves no run going, and so no model is called after one.
 */
import type { Host } from '../dsh/host.ts'
import type { Conversation } from '../dsh/sessions/conversation.ts'
import type { Caller } from './contract.ts'
import { Refusal } from './sentences/index.ts'

type Write = (name: 'resume-run' | 'stop-run', input: object, caller: Caller) => Promise<object | Refusal>

const DRIVER: Caller = { author: 'user', language: 'en', byDriver: true }

/** Why the driver did not go on, by the attempt after which that was. */
const halts = new WeakMap<object, Refusal>()

const lastAttempt = ({ projector }: Conversation): object => projector.state.attempts.all.at(-1) ?? projector

/** Whether the next attempt of a run is to start now, with no further word of the user's. */
export function isDue(host: Host, { header, projector }: Conversation): boolean {
  const { runs, attempts } = projector.state
  return runs.current?.running === true && !attempts.running && !host.isRunning(header.id)
}

/** The refusal that a run waits at. */
export const haltOf = (conversation: Conversation): Refusal | undefined =>
  conversation.projector.state.runs.current?.running === false ? halts.get(lastAttempt(conversation)) : undefined

export function driveRuns(host: Host, write: Write): void {
  host.onIdle(async (conversation) => {
    const input = { sessionId: conversation.header.id }
    while (isDue(host, conversation)) {
      const refusal = await write('resume-run', input, DRIVER)
      if (!(refusal instanceof Refusal) || !isDue(host, conversation)) return
      // An edit came between the files and the record, which is no reason to wait.
      if (refusal.code === 'stale-revision') continue
      halts.set(lastAttempt(conversation), refusal)
      await write('stop-run', input, DRIVER)
      return
    }
  })
}

/** Stops the turn of a run's attempt, as DSH's Stop does. */
export async function stopAttempt(host: Host, sessionId: string): Promise<void> {
  const writer = host.isRunning(sessionId) ? await host.open(sessionId) : undefined
  if (!writer?.conversation.projector.state.attempts.running?.run) return
  await using _ = await writer.quiet()
}
