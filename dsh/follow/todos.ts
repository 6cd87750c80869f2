import type { TodoItem } from '@deepseek-ai/dsh-tool-todo'
import type { Conversation } from '../sessions/conversation.ts'
import type { Wiring } from '../wiring.ts'
import type { FollowedState } from './followed-state.ts'
import { follow, lastBefore } from './setting.ts'
import { replaced } from './side-texts.ts'
import { StateLog } from './state-log.ts'

const NONE: TodoItem[] = []

export function currentTodos(conversation: Conversation): TodoItem[] {
  const log = StateLog.of(conversation)
  const written = log.list('todo/write').at(-1)
  return written && written.seq > (log.list('turn/start').at(-1)?.seq ?? -1) ? written.data.todos : NONE
}

/** DSH clears the list as a turn starts. The head is then still on the turn before, so here the turn's opening does. */
export function followTodos({ preStep, conversations }: Wiring): FollowedState {
  const list = follow<TodoItem[]>({
    read(conversation, before) {
      const log = StateLog.of(conversation)
      const written = lastBefore(log.list('todo/write'), before)
      const cleared = lastBefore(log.openings, before)?.seq ?? -1
      if (!written || written.seq < cleared) return { seq: cleared, value: NONE }
      return { seq: written.seq, value: replaced(conversation, written).todos }
    },
    current: currentTodos,
    set: ({ agent }, todos) => void agent.session.append('todo/write', { todos }),
    describe: (todos, outcome) => ({ kind: 'todos', outcome, count: todos.length }),
  })
  preStep.before('an attempt keeps its todos', ({ agent, step }) => {
    const conversation = step === 1 ? conversations.changed(agent.session) : undefined
    // A replay is a turn of its own, and starts without any.
    return conversation?.projector.state.attempts.running?.redoes && list.reconcile({ agent, conversation })
  })
  return list
}
