import { hiddenRanges } from '../../projection/hidden.ts'
import type { Item } from '../../projection/item.ts'
import { reasoningOf, textOf } from '../../projection/message.ts'
import { roleOf } from '../../projection/overlay.ts'
import type { Projector } from '../../projection/projector.ts'
import type { Overlay } from '../../projection/record.ts'
import { pagersTo } from '../../projection/versions.ts'
import type { Change, Kind, State } from '../contract.ts'
import { pendingOf } from './pending.ts'

/** The visible messages that have an overlay, in log order. */
export function changedItems(projector: Projector): { item: Item; overlay: Overlay }[] {
  const { outlook } = projector.history()
  return projector.transcript.changed
    .flatMap((item) => {
      const overlay = outlook.overlayOf(item)
      return overlay && outlook.shows(item) ? [{ item, overlay }] : []
    })
    .sort((a, b) => a.item.seq - b.item.seq)
}

function changeOf({ item, overlay }: { item: Item; overlay: Overlay }): Change {
  return {
    seq: item.seq,
    messageId: item.id,
    kind: item.kind as Kind,
    state: overlay.state,
    author: overlay.author,
    role: roleOf(item, overlay),
    callId: item.message.source.callId,
    reply: overlay.reply,
    reasoning: overlay.reasoning,
    whole: overlay.role !== undefined,
    removedImages: overlay.removedImages ?? [],
    originalText: textOf(item.message),
    originalReasoning: reasoningOf(item.message),
  }
}

export function stateOf(projector: Projector, readOnly: string | null): State {
  const { state, transcript } = projector
  const last = state.undo.at(-1)?.of
  return {
    revision: state.revision,
    readOnly,
    pending: pendingOf(projector),
    canUndo: last !== undefined,
    canRedo: state.redo.length > 0,
    lastOperation: last ? { id: last.id, op: last.operation.op, author: last.author } : null,
    hidden: projector.inUse ? hiddenRanges(projector) : [],
    changes: changedItems(projector).map(changeOf),
    pagers: pagersTo(transcript.timeline.head).map(({ item, versions, current }) => ({
      seq: item.seq,
      messageId: item.id,
      versions: versions.map(({ seq }) => seq),
      current,
    })),
    problems: transcript.skipped,
  }
}
