import { isDeepStrictEqual } from 'node:util'
import type { Conversation } from '../../dsh/conversation.ts'
import type { Pricer } from '../../dsh/pressure.ts'
import { blocksOf, reasoningOf } from '../../projection/message.ts'
import { isFiller } from '../../projection/sendable.ts'
import type { ContextEntry, ContextView, Kind } from '../contract.ts'
import { overlayRefusal } from '../target.ts'
import { entriesOf, imagesOf, rowOf } from './messages.ts'
import { changedItems } from './state.ts'

export function contextOf(conversation: Conversation, pricer: Pricer): ContextView {
  const { projector } = conversation
  const { state, transcript } = projector
  const { outlook, messages } = projector.history()
  const entries = entriesOf(projector).map(({ item, message }): ContextEntry => {
    const filler = isFiller(message)
    const overlay = filler ? undefined : outlook.overlayOf(item)
    return {
      ...rowOf(item, message),
      kind: filler ? 'filler' : (item.kind as Kind),
      state: overlay?.state ?? (item.original === item ? 'original' : 'pruned'),
      author: overlay?.author ?? null,
      tokens: pricer.of([message]),
      reasoning: reasoningOf(message),
      calls: blocksOf(message, 'tool-call').map((call) => ({ name: call.name, arguments: call.arguments })),
      images: filler ? [] : imagesOf(item, overlay),
      editable: !filler && item.kind !== 'standing' && !overlayRefusal(projector, item.original),
    }
  })
  const sent = projector.inUse ? conversation.lastRequest() : []
  const firstChanged = messages.findIndex((message, at) => at < sent.length && !isDeepStrictEqual(message, sent[at]))
  const standing = new Set(state.undo.map((step) => step.of))
  const inheritedAt = transcript.operations.findLast(({ operation }) => operation.op === 'inherit')?.seq ?? -1
  return {
    revision: state.revision,
    entries,
    overhead: pricer.overhead(conversation),
    contextWindow: conversation.envelope().contextWindow ?? null,
    removed: changedItems(projector).flatMap(({ item, overlay: { state, author } }) =>
      state === 'edited' ? [] : [{ ...rowOf(item, item.message), kind: item.kind as Kind, state, author }],
    ),
    operations: transcript.operations.map((logged) => {
      const { id, seq, time, author, operation } = logged
      const target = 'target' in operation ? transcript.byId(operation.target) : undefined
      const undoable = target !== undefined && operation.op !== 'select' && seq > inheritedAt
      return { id, op: operation.op, seq: target?.seq ?? null, time, author, undone: undoable && !standing.has(logged) }
    }),
    cost: {
      tokensFreed: pricer.of(conversation.rawMessages()) - pricer.of(messages),
      cacheLostFrom: entries[firstChanged]?.seq ?? null,
    },
  }
}
