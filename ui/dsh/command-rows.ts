/**
 * DSH files an event that names no turn under the turn that the last event named, and a record has to name one. So a
 * command typed after a change counts as a step of the turn before it: DSH folds it away with that turn's
 * steps, and refuses to branch there. A command that came after its turn's end belongs to no turn.
 */
import type { ChatNode } from './nodes.ts'
import type { ClientContext } from './types.ts'

interface Definition {
  kind: string
  buildViewNode(context: unknown): ChatNode | null
}

/** Returns what takes it back. */
export function keepCommandsApart(ctx: ClientContext): () => void {
  const { events } = ctx.get('uiConversation') as { events: { entries(): readonly Definition[] } }
  const command = events.entries().find(({ kind }) => kind === 'command')
  if (!command) throw new Error('DSH has no rows for commands')
  const native = command.buildViewNode
  command.buildViewNode = (context) => {
    const node = native.call(command, context)
    const end = node?.location.turn?.end
    return node && end && node.anchorSeq > end.seq ? { ...node, location: { kind: 'session' } } : node
  }
  return () => {
    command.buildViewNode = native
  }
}
