/** What follows the head, in the user's words, and the stopping of parked work. */
import type { Followed, FollowState } from '../dsh/follow/contract.ts'
import type { Difference } from '../dsh/follow/followed-state.ts'
import type { Conversation } from '../dsh/sessions/conversation.ts'
import { stopInput } from './input.ts'
import { type Call, inSession } from './route.ts'
import { refuse, SENTENCES, type Sentences } from './sentences/index.ts'

function worded(difference: Difference, { followed, notFollowed }: Sentences): Followed {
  const { kind, outcome } = difference
  const { name, detail } = followed[kind]
  const wanted = kind === 'directory' ? difference.path : ''
  return { kind, outcome, name, detail: outcome === 'failed' ? notFollowed(name, wanted) : detail(difference as never) }
}

export const followState = async ({ host, language }: Call, conversation: Conversation): Promise<FollowState> => ({
  followed: (await host.follower.differences(conversation)).map((one) => worded(one, SENTENCES[language])),
  parked: await host.follower.parking.list(conversation),
})

export const stopParked = inSession(stopInput, async (conversation, { sessionId, ids, dryRun }, { host }) => {
  const parked = await host.follower.parking.list(conversation)
  const unknown = ids?.find((id) => !parked.some((work) => work.id === id))
  if (unknown !== undefined) return refuse('not-parked', unknown)
  const chosen = parked.filter(({ id, running }) => running && (ids?.includes(id) ?? true))
  if (dryRun || chosen.length === 0) return { stopped: chosen }
  const writer = await host.open(sessionId)
  if (!writer) return refuse('unsupported-host', 'a way to load a session')
  return { stopped: await host.follower.parking.stopParked(writer, ids) }
})
