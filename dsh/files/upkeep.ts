/** Tells the store what it can let go of, and what it must keep. */

import { listen } from '../services.ts'
import type { Conversations } from '../sessions/conversations.ts'
import type { Context, Session, SessionId } from '../types.ts'
import { callKeysTo } from './calls.ts'
import type { WorkspaceFiles } from './workspace-files.ts'

/** A log that cannot be read is not gone, and neither is one whose fork may still restore its turns. */
async function forgetGoneSessions(ctx: Context, { thread }: WorkspaceFiles): Promise<void> {
  const persistence = ctx.get('sessionPersistence')
  if (!persistence) return
  const isMissing = async (id: SessionId): Promise<boolean> =>
    !ctx.sessions.get(id) && (await persistence.stat(id).catch(() => 'unreadable')) === undefined
  const known = (await thread.ask('sessions')).filter((id) => !ctx.sessions.get(id as SessionId))
  const stored = known.length > 0 ? await persistence.list() : []
  // Without any log, it is more likely that their folder is not mounted.
  if (stored.length === 0) return
  const inUse = new Set<string | undefined>(stored.flatMap(({ header }) => [header.id, header.parentSession]))
  const gone: string[] = []
  for (const id of known) if (!inUse.has(id) && (await isMissing(id as SessionId))) gone.push(id)
  if (gone.length > 0) await thread.ask('forget', gone)
}

/** DSH deletes no session itself, so once in the life of a process is enough: after its first turn that used the store. */
export function keepStoreTidy(ctx: Context, files: WorkspaceFiles): void {
  const stopListening = listen(ctx, 'session/event', (_, event) => {
    if (event.type !== 'turn/end' || !files.thread.isStarted) return
    stopListening()
    forgetGoneSessions(ctx, files).catch((error) => files.report(error))
  })
}

/** The operations after which a session can have other named points. */
const NAMING: readonly string[] = ['label', 'undo', 'redo', 'inherit']

/** Each turn says it again, since the store may have been deleted or capture switched on. */
export function keepNamedPoints(ctx: Context, conversations: Conversations, files: WorkspaceFiles): void {
  async function tell(session: Session, isRecord: boolean): Promise<void> {
    const conversation = conversations.of(session)
    if (!conversation?.inUse) return
    const { labels, records } = conversation.projector.state
    if (isRecord && !NAMING.includes(records.applied.at(-1)?.operation.op ?? '')) return
    const hadPoints = isRecord && records.applied.some(({ operation }) => operation.op === 'label')
    if ((labels.all.size === 0 && !hadPoints) || files.placeOf(session.header).unavailable) return
    const owner = await files.accounts.ownerOf(session)
    await files.thread.ask('setPoints', owner, [...labels.all.keys()].map(callKeysTo))
  }
  listen(ctx, 'session/event', (session, { type }) => {
    if (type !== 'turn/start' && type !== 'hook/invoked') return
    queueMicrotask(() => tell(session, type === 'hook/invoked').catch((error) => files.report(error)))
  })
}
