import { replacedErrors, sideTextsOf } from '../dsh/follow/side-texts.ts'
import type { Conversation } from '../dsh/sessions/conversation.ts'
import { queuedIn } from '../dsh/sessions/inbox.ts'
import { exactNeedle, find, findBeside, looseNeedle, ownTexts, searchable, unchangedIn } from '../projection/index.ts'
import type { FailedAttempt, Findings, State } from './contract.ts'
import { findInput } from './input.ts'
import { inSession } from './route.ts'

/** What a replacement would change and what it would leave; or with `loose`, the messages that a search box finds. */
export const found = inSession(findInput, (conversation, { text, loose, ...matching }): Findings => {
  const { view } = conversation.projector
  if (loose) {
    const standing = view.state.surface.order.filter(({ kind }) => kind === 'standing')
    return { ...find(view, looseNeedle(text), [...standing, ...searchable(view)]), beside: [], unchanged: [] }
  }
  const sought = exactNeedle(text, matching)
  const { total, matches } = find(view, sought)
  const beside = findBeside([...sideTextsOf(conversation), ...ownTexts(view)], sought)
  return {
    total: beside.reduce((sum, { count }) => sum + count, total),
    matches,
    beside,
    unchanged: unchangedIn(view, sought, queuedIn(conversation)),
  }
})

/** The errors that the page shows, where a replacement has changed them. A failed attempt is the latest turn. */
export function errorsOf(conversation: Conversation, failures: FailedAttempt[]): Pick<State, 'errors' | 'failures'> {
  const errors = replacedErrors(conversation)
  const latest = errors.find(({ seq }) => seq === conversation.projector.state.turns.current.endSeq)
  return { errors, failures: failures.map((failure) => ({ ...failure, error: latest?.message ?? failure.error })) }
}
