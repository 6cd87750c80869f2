/** The texts of a log that are no messages, as find and replace has left them: titles, goals, todos and errors. */
import { isBlank, type SideEdit, type SideText, withSideEdits } from '../../projection/index.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { SessionEvent } from '../types.ts'
import { StateLog } from './state-log.ts'

/** DSH takes no empty title, goal or todo. */
const BLANK = '…'

type Type = 'session/title' | 'goal/change' | 'todo/write' | 'turn/end' | 'llm/retry'
type Data<T extends Type> = SessionEvent<T>['data']

const KINDS: {
  [T in Type]: { where: SideText['where']; map(data: Data<T>, read: (text: string) => string): Data<T> }
} = {
  'session/title': { where: 'title', map: (data, read) => ({ ...data, title: read(data.title) }) },
  'goal/change': {
    where: 'goal',
    map(data, read) {
      if (!('goal' in data)) return data
      const goal = { ...data.goal, objective: read(data.goal.objective) }
      if (goal.blockedReason) goal.blockedReason = { ...goal.blockedReason, message: read(goal.blockedReason.message) }
      return { ...data, goal }
    },
  },
  'todo/write': {
    where: 'todos',
    map: (data, read) => ({ ...data, todos: data.todos.map((todo) => ({ ...todo, content: read(todo.content) })) }),
  },
  'turn/end': {
    where: 'error',
    map(data, read) {
      if (data.reason.kind !== 'error') return data
      return {
        ...data,
        reason: { ...data.reason, error: { ...data.reason.error, message: read(data.reason.error.message) } },
      }
    },
  },
  'llm/retry': {
    where: 'error',
    map: (data, read) => ({ ...data, failure: { ...data.failure, message: read(data.failure.message) } }),
  },
}

/** A migration renumbers seqs. The time tells a fork's own event from the parent's that had the same rank. */
function mapTexts<T extends Type>(
  event: SessionEvent<T>,
  rank: number,
  read: (text: string, id: string) => string,
): Data<T> {
  let item = 0
  return KINDS[event.type as T].map(event.data, (text) => read(text, `${event.type} ${rank} ${event.time} ${item++}`))
}

export function replaced<T extends Type>(
  conversation: Conversation,
  event: SessionEvent<T> & { type: T },
  edits: readonly SideEdit[] = conversation.projector.state.sideEdits.all,
): Data<T> {
  if (edits.length === 0) return event.data
  const rank = StateLog.of(conversation)
    .list(event.type as T)
    .lastIndexOf(event)
  return mapTexts(event, rank, (text, id) => {
    const read = withSideEdits(edits, id, text)
    return read === text ? text : isBlank(read) ? BLANK : read.trim()
  })
}

function textsOf<T extends Type>(conversation: Conversation, type: T): (SideText & { seq: number; logged: string })[] {
  const { where } = KINDS[type]
  const { sideEdits } = conversation.projector.state
  const texts: ReturnType<typeof textsOf> = []
  const events = StateLog.of(conversation).list(type)
  for (const [rank, event] of events.entries()) {
    const isCurrent = where === 'error' || rank === events.length - 1
    mapTexts(event, rank, (logged, id) => {
      texts.push({ id, where, isCurrent, seq: event.seq, logged, text: withSideEdits(sideEdits.all, id, logged) })
      return logged
    })
  }
  return texts
}

export const sideTextsOf = (conversation: Conversation): SideText[] =>
  (Object.keys(KINDS) as Type[]).flatMap((type) => textsOf(conversation, type))

/** For the page, which draws errors from the raw log. */
export function replacedErrors(conversation: Conversation): { seq: number; message: string }[] {
  if (conversation.projector.state.sideEdits.all.length === 0) return []
  return [...textsOf(conversation, 'turn/end'), ...textsOf(conversation, 'llm/retry')].flatMap(
    ({ seq, logged, text }) => (text === logged ? [] : [{ seq, message: text }]),
  )
}
