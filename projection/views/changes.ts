/** The visible messages that the page has to draw otherwise than DSH does. */
import type { Kind } from '../log/event.ts'
import { blocksOf, reasoningOf, textOf } from '../log/message.ts'
import type { Author, Role } from '../log/record.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { type Image, imagesOf, isRemoved, type Layer, roleOf } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { Trimmer } from './excerpt.ts'
import { rewordingsIn } from './hidden.ts'

/** A human prompt, a step of the model, a tool result, context tied to one prompt, standing context, a summary. */
export type VisibleKind = Exclude<Kind, 'silent'>

export interface ChangedMessage {
  seq: number
  messageId: string
  kind: VisibleKind
  /** Of a new wording: the seq of DSH's row that it is drawn in, and its images. `removedImages` counts in that row. */
  row?: number
  images?: Image[]
  /** Without a change of its own, it is `continued` (`reply` holds both parts) or `reworded`. */
  state: Layer['state'] | 'continued' | 'reworded'
  author: Author
  /** The role that the model reads, which `part: all` can change. */
  role: Role
  /** Set on a tool result: the call that it answers. */
  callId?: string | undefined
  /** The text that the model reads. Absent while the text is the logged one. */
  reply?: string | undefined
  /** The reasoning that the model reads; empty when removed. Absent while it is the logged one. */
  reasoning?: string | undefined
  /** Changed arguments, by the id of the call. */
  arguments?: Record<string, string> | undefined
  /** `part: all`: the message is `reply` alone, without its reasoning, images and tool calls. */
  whole: boolean
  inRange: boolean
  removedImages: number[]
  removedFiles: boolean
  /** On a removed message: the edit that lies under the removal, which is what `lastChange` brings back. */
  beneath?: Wording | undefined
  /** Whether a text was cut. `/message` has it whole. */
  cut: boolean
  /** Differs whenever the change does. */
  stamp: number
}

type Wording = Pick<ChangedMessage, 'reply' | 'reasoning' | 'removedImages' | 'whole'>

/** How much of a text `/state` holds. */
export const STATE_LENGTH = 2000

/** The visible messages that have a layer, in log order. */
export function layered(view: Perspective): { logged: LoggedMessage; layer: Layer }[] {
  return view
    .stamps()
    .flatMap(({ logged, overlay }) => {
      const layer = view.layerIn(overlay)
      return layer && view.shows(logged) ? [{ logged, layer }] : []
    })
    .sort((a, b) => a.logged.seq - b.logged.seq)
}

export function changesOf(view: Perspective): ChangedMessage[] {
  const joined = view.state.attempts.all.flatMap(({ joined }) => (joined && view.shows(joined) ? joined : []))
  const all = new Set([...layered(view).map(({ logged }) => logged), ...joined, ...rewordingsIn(view).values()])
  const changes = [...all].map((logged) => changed(view, logged))
  return [...changes, ...beingContinued(view)].sort((a, b) => a.seq - b.seq)
}

/** Its row stays while the rest is written, with the text that the model goes on from. `/message` lacks that text. */
function beingContinued(view: Perspective): ChangedMessage[] {
  const continues = view.attempt?.continues
  if (!continues || view.shows(continues.reply)) return []
  const { reply, text, reasoning } = continues
  return [{ ...changed(view, reply), state: 'continued', reply: text, reasoning, cut: false }]
}

function changed(view: Perspective, logged: LoggedMessage): ChangedMessage {
  const layer = view.wordingOf(logged)
  const { message, firstWording } = logged
  const row = firstWording !== logged && firstWording.isLogged ? firstWording : undefined
  const trimmer = new Trimmer(STATE_LENGTH)
  /** The row of a continued or a reworded message holds something else than the message, whatever layer it has. */
  const differs = row !== undefined || message !== logged.stored
  const wording = (one: Layer | undefined): Wording => ({
    reply: trimmer.trim(one?.reply ?? (differs ? textOf(message) : undefined)),
    reasoning: trimmer.trim(one?.reasoning ?? (logged.continues && !one?.role ? reasoningOf(message) : undefined)),
    removedImages: row ? missingImages(row, imagesOf(logged, one)) : (one?.removedImages ?? []),
    whole: one?.role !== undefined,
  })
  const under = isRemoved(layer) ? view.lastWording(logged) : undefined
  const calls = layer?.arguments && Object.entries(layer.arguments).map(([id, json]) => [id, trimmer.trim(json)])
  const lostFiles = row && blocksOf(row.message, 'file').length > blocksOf(message, 'file').length
  return {
    seq: logged.seq,
    messageId: logged.id,
    ...(row && { row: row.seq, images: imagesOf(logged, layer) }),
    kind: logged.kind as VisibleKind,
    state: layer?.state ?? (row ? 'reworded' : 'continued'),
    author: layer?.author ?? 'user',
    role: roleOf(logged, layer),
    callId: message.source.callId,
    ...wording(layer),
    arguments: calls && Object.fromEntries(calls),
    inRange: layer?.range !== undefined,
    removedFiles: layer?.removedFiles ?? lostFiles ?? false,
    beneath: under || (differs && isRemoved(layer)) ? wording(under) : undefined,
    cut: trimmer.cut,
    stamp: view.stampOf(logged)?.seq ?? 0,
  }
}

const missingImages = (row: LoggedMessage, left: readonly Image[]): number[] =>
  imagesOf(row, undefined).flatMap(({ attachmentId, index }) =>
    left.some((image) => image.attachmentId === attachmentId) ? [] : index,
  )
