import { isFailure } from '../log/file-tools.ts'
import { blocksOf, reasoningOf, textOf } from '../log/message.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { type Image, imagesOf } from '../state/overlay.ts'
import { opensTurn } from '../state/path.ts'
import type { Perspective } from '../state/perspective.ts'
import { STATE_LENGTH, type VisibleKind } from './changes.ts'
import { Trimmer } from './excerpt.ts'
import { rowOf } from './messages.ts'

/** A visible message that DSH has no row for: one that was inserted or replayed, or that a fork adopted. */
export interface PlacedMessage {
  seq: number
  messageId: string
  node: string
  kind: VisibleKind
  role: string
  /** The seq of the last row of DSH's before it. Null: it comes before the first. */
  after: number | null
  opens: boolean
  text: string
  reasoning: string
  /** The names of the tools that it calls. */
  calls: string[]
  /** Of a result: the call that it answers. */
  call?: { id: string; name: string; arguments: string; failed: boolean } | undefined
  images: Image[]
  /** The names of attached files. */
  files: string[]
  inserted: boolean
  cut: boolean
  stamp: number
}

/** In reading order, also behind summaries. */
export function placedOf(view: Perspective): PlacedMessage[] {
  const hasRow = ({ firstWording }: LoggedMessage): boolean => firstWording.isLogged
  let after: number | null = null
  return [...view.moved].flatMap(([logged, node]): PlacedMessage[] => {
    if (hasRow(logged)) return []
    const before = node.parent?.logged
    if (before && hasRow(before)) after = before.firstWording.seq
    if (!view.exists(logged) || view.isOrphan(logged)) return []
    const message = view.read(logged)
    const { seq, messageId, role } = rowOf({ anchor: logged, message })
    const trimmer = new Trimmer(STATE_LENGTH)
    const call = view.callOf(logged)
    return [
      {
        seq,
        messageId,
        node: view.state.timeline.idOf(node),
        kind: logged.kind as VisibleKind,
        role,
        after,
        opens: opensTurn(view, node),
        text: trimmer.trim(textOf(message)),
        reasoning: trimmer.trim(reasoningOf(message)),
        calls: blocksOf(message, 'tool-call').map(({ name }) => name),
        call: call && {
          id: call.id,
          name: call.name,
          arguments: trimmer.trim(call.arguments),
          failed: isFailure(message),
        },
        images: imagesOf(logged, view.layerOf(logged)),
        files: blocksOf(message, 'file').map(({ attachment }) => attachment.name ?? ''),
        inserted: logged.inserted,
        cut: trimmer.cut,
        stamp: view.stampOf(logged)?.seq ?? 0,
      },
    ]
  })
}
