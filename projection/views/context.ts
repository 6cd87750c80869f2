import type { Composition } from '../compose/composition.ts'
import { blocksOf, type Message, reasoningOf, textOf } from '../log/message.ts'
import type { Author } from '../log/record.ts'
import { subjectOf } from '../log/subject.ts'
import { isShown, type ShownName } from '../ops/catalogue.ts'
import { overlayRefusal } from '../ops/target.ts'
import type { Line, LoggedMessage } from '../state/logged.ts'
import { type Image, imagesOf, type Layer } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { layered, type VisibleKind } from './changes.ts'
import { Trimmer } from './excerpt.ts'
import { type Label, labelOf, unwrapSummary } from './labels.ts'
import { type Call, callsOf, canEditReasoning, lastRead, type Row, rowOf } from './messages.ts'

interface Described extends Row {
  label: Label
  /** Of a result, or of a step's first call. */
  tool?: string
  subject?: string
  cut: boolean
  /** Differs whenever the message's change does. */
  stamp: number
}

/** One message of the next request. */
export interface ContextEntry extends Described {
  /** `filler` is a placeholder prompt that keeps the history sendable. It has the seq of the message it stands in for. */
  kind: VisibleKind | 'filler'
  /** The message that takes it along when it goes: the step of a result, the prompt of a skill or a recall. */
  partOf?: number | undefined
  /** Of a summary: its text without DSH's wrapper, and that wrapper. */
  body?: string
  frame?: [string, string]
  state: 'original' | 'edited' | 'retracted' | 'deleted' | 'pruned'
  author: Author | null
  tokens: number
  reasoning: string
  calls: (Call & { subject: string })[]
  images: Image[]
  /** The names of attached files. */
  files: string[]
  /** Whether edit, delete and replace apply to it. */
  editable: boolean
  reasoningEditable: boolean
  inserted: boolean
  pinned: boolean
}

export interface RemovedMessage extends Described {
  kind: VisibleKind
  state: 'retracted' | 'deleted'
  author: Author
  /** The first message of the replaced range that it is part of, or itself. Restoring that one brings it back. */
  restoredWith: number
}

export interface ContextView {
  revision: number
  entries: ContextEntry[]
  /** Estimated tokens of what precedes the messages in a request. */
  overhead: { system: number; tools: number }
  contextWindow: number | null
  /** Without text, or with `previews` the start of what they last read. */
  removed: RemovedMessage[]
  /** Oldest first. `seq` is the message that the operation is about. */
  operations: { id: string; op: ShownName; seq: number | null; time: number; author: Author; undone: boolean }[]
  cost: {
    /** Negative when the changes add tokens. */
    tokensFreed: number
    /** The first entry that differs from the last request sent; null while the provider's cache holds. */
    cacheLostFrom: number | null
  }
}

export interface Metering extends Pick<ContextView, 'overhead' | 'contextWindow'> {
  price(messages: readonly Message[]): number
  /** The messages of the last request. */
  sent: readonly Message[]
}

const EXCERPT_LENGTH = 300

export function contextOf(
  { view, sent: lines, messages }: Composition,
  metering: Metering,
  previews = false,
): ContextView {
  const { overhead, contextWindow, price, sent } = metering
  const { revision, surface } = view.state
  const entries = lines.map((line) => entryOf(view, line, price([line.message]), new Trimmer(EXCERPT_LENGTH)))
  const differs = (message: Message, at: number): boolean =>
    at < sent.length && message !== sent[at] && JSON.stringify(message) !== JSON.stringify(sent[at])
  const raw = surface.order.map(({ stored }) => stored).filter(({ content }) => content.length > 0)
  return {
    revision,
    entries,
    overhead,
    contextWindow,
    removed: layered(view).flatMap(({ logged, layer }) => removedOf(view, logged, layer, previews) ?? []),
    operations: operationsOf(view),
    cost: {
      tokensFreed: price(raw) - price(messages),
      cacheLostFrom: entries[messages.findIndex(differs)]?.seq ?? null,
    },
  }
}

function entryOf(view: Perspective, line: Line, tokens: number, trimmer: Trimmer): ContextEntry {
  const { anchor, message } = line
  const isNote = anchor === view.note?.logged
  const filler = line.sources.length === 0 || anchor.isNotice
  const layer = filler ? undefined : view.layerOf(anchor)
  const row = rowOf(line)
  const summary = !filler && anchor.kind === 'summary' && unwrapSummary(row.text)
  const editable = !filler && anchor.kind !== 'standing' && !overlayRefusal(view, anchor.original)
  return {
    ...row,
    text: isNote ? row.text : trimmer.trim(row.text),
    kind: filler ? 'filler' : (anchor.kind as VisibleKind),
    label: isNote ? 'standingNote' : labelOf(line),
    ...(!filler && toolOf(view, anchor)),
    ...(summary && { frame: summary.frame, body: trimmer.trim(summary.body) }),
    partOf: filler ? undefined : view.ownerOf(anchor)?.seq,
    state: layer?.state ?? (anchor.latest === anchor.original || view.overlayOf(anchor).pinned ? 'original' : 'pruned'),
    author: layer?.author ?? null,
    tokens,
    reasoning: trimmer.trim(reasoningOf(message)),
    calls: callsOf(message).map((call) => ({
      ...call,
      arguments: trimmer.trim(call.arguments),
      subject: subjectOf(call.arguments),
    })),
    images: filler ? [] : imagesOf(anchor, layer),
    files: blocksOf(message, 'file').map(({ attachment }) => attachment.name ?? ''),
    editable,
    reasoningEditable: editable && canEditReasoning(view, anchor),
    inserted: !filler && anchor.inserted,
    pinned: !filler && view.overlayOf(anchor).pinned === true,
    cut: trimmer.cut,
    stamp: view.stampOf(anchor)?.seq ?? 0,
  }
}

function removedOf(
  view: Perspective,
  logged: LoggedMessage,
  { state, author }: Layer,
  previews: boolean,
): RemovedMessage | undefined {
  if (state === 'edited') return undefined
  const row = rowOf(logged)
  const last = lastRead(view, logged)
  const [call] = callsOf(last)
  const trimmer = new Trimmer(previews ? EXCERPT_LENGTH : 0)
  return {
    ...row,
    text: trimmer.trim(textOf(last)),
    kind: logged.kind as VisibleKind,
    label: labelOf(logged),
    ...(previews && (call ? { tool: call.name, subject: subjectOf(call.arguments) } : toolOf(view, logged))),
    state,
    author,
    restoredWith: (view.layerOf(logged)?.range && view.rangeOf(logged)[0]?.seq) ?? logged.seq,
    cut: trimmer.cut,
    stamp: view.stampOf(logged)?.seq ?? 0,
  }
}

function operationsOf({ state: { records, undo, messages } }: Perspective): ContextView['operations'] {
  const undone = undo.takenBack()
  return records.applied.flatMap((applied) => {
    const { id, time, author, operation } = applied
    if (!isShown(operation.op)) return []
    const target = operation.target ? messages.byId(operation.target) : undefined
    return {
      id,
      op: operation.op,
      seq: target?.seq ?? null,
      time,
      author,
      undone: undone.has(applied),
    }
  })
}

/** The tool that a result comes from or that a step calls first, and what that call is about as it now reads. */
function toolOf(view: Perspective, logged: LoggedMessage): Pick<Described, 'tool' | 'subject'> | undefined {
  const call = logged.kind === 'result' ? view.callOf(logged) : callsOf(view.read(logged))[0]
  return call && { tool: call.name, subject: subjectOf(call.arguments) }
}
