/**
 * Find and replace, on every branch. The record holds the replacement and where it goes. It copies no message, and never
 * holds what was looked for: that may be a secret.
 */
import * as z from 'zod'
import { storableName } from '../log/attachment-name.ts'
import { replaceInJson } from '../log/json-text.ts'
import { blocksOf, isBlank, type Message, textOf, withContent } from '../log/message.ts'
import { exactNeedle, type Needle, type Span, splice } from '../log/needle.ts'
import { positions, positionsOf, spansAt } from '../log/positions.ts'
import { stored } from '../log/record.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { applyLayer, isRemoved, type Layer, type Overlay } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import type { AppliedRecord } from '../state/records.ts'
import { flag, must, string, text } from './fields.ts'
import { rewordable } from './layers.ts'
import { declare } from './operation.ts'
import { ownTexts, sideChange } from './own-texts.ts'
import { Refusal, refuse } from './refusal.ts'
import { needle, PARTS, type Part, partsOf, SIDES, searchable, spansIn, unchangedIn } from './search.ts'
import { overlayRefusal } from './target.ts'

const MAX_MATCHES = 100_000
/** In characters: more than the largest window takes. */
const MAX_GROWTH = 4_000_000

const rewording = z.object({
  target: stored.id,
  /** How many of the message's layers lie under the new one. */
  over: z.int().min(0),
  /** In the message as it reads under the new layer. */
  matches: z.array(z.object({ part: z.enum(PARTS), of: z.string().optional(), at: positions })).optional(),
  /** Format 2 has the new texts instead. */
  reply: stored.text.optional(),
  reasoning: z.string().optional(),
  arguments: z.record(z.string(), z.string()).optional(),
})

type Rewording = z.output<typeof rewording>
type Texts = Pick<Layer, 'reply' | 'reasoning' | 'arguments' | 'names'>

export const substitute = declare({
  name: 'substitute',
  record: z.object({
    replace: z.string().optional(),
    /** Of one message, the uppermost comes first. */
    changes: z.array(rewording),
    sides: z.array(z.object({ id: z.string(), at: positions })).optional(),
    placeholder: stored.text,
    count: z.int(),
    /** The newest summary, when all messages and summaries were changed alike. */
    alike: stored.id.optional(),
  }),

  change(folding, { replace = '', changes, sides, placeholder, alike }) {
    const { view, author } = folding
    const overlays = new Map<LoggedMessage, Overlay>()
    for (const { target, over, matches, ...given } of changes) {
      const logged = rewordable(view, target)
      if (!logged) return undefined
      const overlay = overlays.get(logged) ?? view.overlayOf(logged)
      const under = overlay.layers[over - 1]
      const replaced = matches
        ? replacedIn(wordingUnder(view.copyOf(logged), under), matches, replace, placeholder)
        : given
      const { arguments: calls, names, ...texts }: Texts = replaced
      // A retraction keeps a step's calls, and stays the latest change when their arguments are replaced.
      const inPlace = under?.state === 'retracted'
      const layer: Layer = inPlace ? { ...under } : { ...under, ...texts, state: 'edited', author, placeholder, alike }
      if (calls) layer.arguments = { ...under?.arguments, ...calls }
      if (names) layer.names = { ...under?.names, ...names }
      const layers = inPlace ? overlay.layers.with(over - 1, layer) : overlay.layers.toSpliced(over, 0, layer)
      overlays.set(logged, { ...overlay, layers })
    }
    const edits = sides?.map((side) => ({ ...side, replace }))
    return { overlays: [...overlays], ...(edits && sideChange(folding, edits)) }
  },

  request: {
    fields: {
      find: needle,
      replace: text,
      matchCase: flag.optional(),
      wholeWord: flag.optional(),
      only: z.array(string, must('list')).optional(),
    },
    plan({ view, placeholder, sideTexts }, { find, replace, only, ...matching }) {
      const { messages, surface } = view.state
      const unknown = only?.find((id) => !messages.byId(id) && !SIDES.some((where) => where === id))
      if (unknown !== undefined) return refuse('unknown-message', unknown)
      const chosen = only && new Set(only)
      const sought = exactNeedle(find, matching)
      const tally = new Tally(replace)
      const changes: Rewording[] = []
      for (const logged of searchable(view).filter(({ id }) => chosen?.has(id) ?? true)) {
        for (const { over, message, unpruned, isRead } of wordings(view, logged)) {
          const refusal = overlayRefusal(view, logged)
          if (refusal?.code === 'replaced') break
          const matches = partsOf(message).flatMap(({ text, ...part }) => {
            const at = tally.take(text, spansIn({ ...part, text }, sought), isRead)
            return at.length > 0 ? [{ ...part, at }] : []
          })
          // A pin would bring back what DSH has pruned away. A layer keeps the pruned text in its place.
          const prunedAway = countPruned(unpruned, message, sought)
          if (isRead) tally.count += prunedAway
          if (prunedAway > 0 && matches.length === 0) matches.push({ part: 'reply', at: [] })
          if (matches.length === 0) continue
          const objection = refusal ?? tally.refusal()
          if (objection instanceof Refusal) return objection
          changes.push({ target: logged.id, over, matches })
        }
      }
      const sides = [...(sideTexts?.() ?? []), ...ownTexts(view)].flatMap(({ id, where, text, isCurrent }) => {
        const at = (chosen?.has(where) ?? true) ? tally.take(text, sought.spansIn(text), isCurrent) : []
        return at.length > 0 ? [{ id, at }] : []
      })
      if (changes.length + sides.length === 0) return undefined
      const alike = only ? undefined : [...surface.summaries.keys()].at(-1)?.id
      const record = { replace, changes, placeholder, count: tally.count, alike }
      return tally.refusal() ?? (sides.length > 0 ? { ...record, sides } : record)
    },
    answer: (view, record, { input, queued }) => ({
      count: record?.count ?? 0,
      unchanged: unchangedIn(view, exactNeedle(input.find, input), queued()),
    }),
  },
})

/** What an applied record has done: each text as it read before, with the spans that `replace` went into. */
export function replacedBy(
  { state }: Perspective,
  { seq, operation }: AppliedRecord,
): { replace: string; texts: (Part & { spans: Span[] })[] } {
  const { replace = '', changes } = substitute.record.parse(operation)
  const texts = changes.flatMap(({ target, over, matches = [] }) => {
    const logged = state.messages.byId(target) as LoggedMessage
    const parts = partsOf(wordingUnder(logged, state.overlays.stamps.get(logged.seq)?.at(seq).layers[over - 1]))
    return matches.flatMap(({ part, of, at }) =>
      parts.flatMap((one) => (one.part === part && one.of === of ? { ...one, spans: spansAt(at) } : [])),
    )
  })
  return { replace, texts }
}

function countPruned(unpruned: Message, sent: Message, sought: Needle): number {
  if (unpruned === sent) return 0
  return Math.max(0, sought.spansIn(textOf(unpruned)).length - sought.spansIn(textOf(sent)).length)
}

/** Weighs a replacement by its positions, before any new text is built. */
class Tally {
  /** The matches in what is read now. */
  count = 0
  #all = 0
  #growth = 0

  constructor(private readonly replacement: string) {}

  /** The positions to store: those of the matches that differ from the replacement. */
  take(text: string, found: readonly Span[], isRead: boolean): number[] {
    const spans = found.filter((span) => text.slice(...span) !== this.replacement)
    for (const [start, end] of spans) this.#growth += this.replacement.length - (end - start)
    this.#all += spans.length
    if (isRead) this.count += spans.length
    return positionsOf(spans)
  }

  refusal(): Refusal | undefined {
    if (this.#growth > MAX_GROWTH) return refuse('grows-too-much', MAX_GROWTH)
    return this.#all > MAX_MATCHES ? refuse('too-many-matches', MAX_MATCHES) : undefined
  }
}

/**
 * The ways in which a message can come to be read without an undo, uppermost first: as it reads, as it would on a
 * version with or without a replaced range, and as Restore would bring it back from a removal.
 */
function wordings(
  view: Perspective,
  logged: LoggedMessage,
): { over: number; message: Message; unpruned: Message; isRead: boolean }[] {
  const { layers } = view.overlayOf(logged)
  const applies = view.layerOf(logged)
  const seen = new Set<string | undefined>()
  return [undefined, ...layers]
    .map((layer, over) => ({ layer, over }))
    .reverse()
    .filter(({ layer }) =>
      isRemoved(layer) ? layer?.state === 'retracted' : !seen.has(layer?.range?.id) && seen.add(layer?.range?.id),
    )
    .map(({ layer, over }) => ({
      over,
      message: wordingUnder(view.copyOf(logged), layer),
      unpruned: wordingUnder(logged, layer),
      isRead: layer === applies && !view.isOrphan(logged),
    }))
}

/** Of a retracted message only the calls count, since the rest is its placeholder. */
function wordingUnder({ message }: LoggedMessage, layer: Layer | undefined): Message {
  const read = applyLayer(message, layer)
  return isRemoved(layer) ? withContent(read, blocksOf(read, 'tool-call')) : read
}

function replacedIn(
  message: Message,
  matches: NonNullable<Rewording['matches']>,
  replacement: string,
  placeholder: string,
): Texts {
  const parts = partsOf(message)
  const texts: Texts = {}
  for (const { part, of = '', at } of matches) {
    const old = parts.find((one) => one.part === part && (one.of ?? '') === of)?.text
    if (old === undefined) continue
    if (part === 'arguments') {
      texts.arguments = { ...texts.arguments, [of]: replaceInJson(old, spansAt(at), replacement) }
      continue
    }
    const text = splice(old, spansAt(at), () => replacement)
    const block = part === 'name' ? message.content[Number(of)] : undefined
    if (part === 'reply') texts.reply = isBlank(text) ? placeholder : text
    if (part === 'thinking') texts.reasoning = isBlank(text) ? '' : text
    if (block && 'attachment' in block) {
      texts.names = { ...texts.names, [block.attachment.attachmentId]: storableName(text) }
    }
  }
  return texts
}
