/** Has DSH take on what find and replace, or its undo, has made of the title, the goal, the todos and the names of files. */
import { existsSync, linkSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { FileAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { blocksOf } from '../../projection/index.ts'
import { serviceOf } from '../services.ts'
import type { Conversation } from '../sessions/conversation.ts'
import { isRecord } from '../sessions/events.ts'
import type { Context, SessionEvent } from '../types.ts'
import type { ChangedSession, FollowedState } from './followed-state.ts'
import { setGoal } from './goal.ts'
import { replaced } from './side-texts.ts'
import { StateLog } from './state-log.ts'
import { currentTodos } from './todos.ts'

/**
 * What DSH's last word on a setting should say since the edits last changed, where that differs. The last word may have
 * been written to follow an edit that is now undone: it then says what an earlier event did under that edit.
 */
function wanted<Type extends 'session/title' | 'goal/change' | 'todo/write', Value>(
  conversation: Conversation,
  type: Type,
  valueIn: (data: SessionEvent<Type>['data']) => Value,
): Value | undefined {
  const { latest } = conversation.projector.state.sideEdits
  const events = StateLog.of(conversation).list(type)
  const last = events.at(-1)
  if (!last || !latest || last.seq > latest.seq) return undefined
  const { before } = latest
  const says = (data: SessionEvent<Type>['data']): boolean => isDeepStrictEqual(valueIn(data), valueIn(last.data))
  const source = events.findLast(
    (event) => (event === last || says(replaced(conversation, event, before))) && !says(replaced(conversation, event)),
  )
  return source && valueIn(replaced(conversation, source))
}

export function followReplacements(ctx: Context): FollowedState {
  function setSideTexts({ agent, conversation }: ChangedSession): void {
    const title = wanted(conversation, 'session/title', (data) => data.title)
    const titled = StateLog.of(conversation).list('session/title').at(-1)?.data
    if (title && titled) agent.session.append('session/title', { ...titled, title })

    const todos = wanted(conversation, 'todo/write', (data) => data.todos)
    if (todos && currentTodos(conversation).length > 0) agent.session.append('todo/write', { todos })

    const terms = wanted(conversation, 'goal/change', (data) =>
      'goal' in data ? { objective: data.goal.objective, blockedReason: data.goal.blockedReason } : undefined,
    )
    const goals = terms && serviceOf(ctx, 'goals', agent)
    const goal = goals?.get(agent)
    if (goals && goal) setGoal(goals, agent, { ...goal, ...terms })
  }

  /** The model is told the path of an attached file, which ends in its name. */
  function nameFiles({ conversation }: ChangedSession): void {
    const { view, state } = conversation.projector
    // Also long after a replacement, since Erase changes the name that it was made in.
    if (!state.records.applied.some(({ operation }) => operation.op === 'substitute')) return
    const pathOf = (file: object): string | undefined => ctx.get('attachments')?.fileHostPath(file as FileAttachmentRef)
    for (const { logged, overlay } of view.stamps()) {
      for (const { names } of overlay.layers.filter((layer) => layer.names)) {
        for (const { attachment } of blocksOf(logged.message, 'file')) {
          const [path, renamed] = [attachment.name, names?.[attachment.attachmentId] ?? attachment.name].map((name) =>
            pathOf({ ...attachment, name }),
          )
          if (path && renamed && existsSync(path) && !existsSync(renamed)) linkSync(path, renamed)
        }
      }
    }
  }

  return {
    reconcile(changed) {
      setSideTexts(changed)
      nameFiles(changed)
    },
    // A crash can come between a record and what follows it.
    stirredBy: (event) => isRecord(event) || event.type === 'turn/start',
  }
}
