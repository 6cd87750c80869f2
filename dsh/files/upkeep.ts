/** Tells the store which sessions are gone, so that it can let go of their copies. */
import type { Context, SessionId } from '../types.ts'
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
  const stopListening = ctx.on(
    'session/event',
    (_, event) => {
      if (event.type !== 'turn/end' || !files.thread.isStarted) return
      stopListening()
      forgetGoneSessions(ctx, files).catch((error) => files.report(error))
    },
    { global: true },
  )
}
