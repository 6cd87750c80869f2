/** Find and replace, on every branch. The record holds the new texts and not what was looked for: that may be a secret. */
import { z } from 'zod'
import { blocksOf, isBlank, type Message, withBody } from '../log/message.ts'
import { stored } from '../log/record.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { applyLayer, isRemoved, type Layer, type Overlay } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { flag, must, string, text } from './fields.ts'
import { rewordable } from './layers.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { mapValues, needle, partsOf, patternOf, searchable } from './search.ts'
import { overlayRefusal } from './target.ts'

const rewording = z.object({
  target: stored.id,
  /** How many of the message's layers lie under the new one. */
  over: z.int().min(0),
  reply: stored.text.optional(),
  reasoning: z.string().optional(),
  arguments: z.record(z.string(), z.string()).optional(),
})

type Rewording = z.output<typeof rewording>

export const substitute = declare({
  name: 'substitute',
  record: z.object({
    /** Of one message, the uppermost comes first. */
    changes: z.array(rewording),
    placeholder: stored.text,
    count: z.int(),
    /** The newest summary, when all messages and summaries were changed alike. */
    alike: stored.id.optional(),
  }),

  change({ view, author }, { changes, placeholder, alike }) {
    const overlays = new Map<LoggedMessage, Overlay>()
    for (const { target, over, arguments: calls, ...texts } of changes) {
      const logged = rewordable(view, target)
      if (!logged) return undefined
      const overlay = overlays.get(logged) ?? view.overlayOf(logged)
      const under = overlay.layers[over - 1]
      // A retraction keeps a step's calls, and stays the latest change when their arguments are replaced.
      const inPlace = under?.state === 'retracted'
      const layer: Layer = inPlace ? { ...under } : { ...under, ...texts, state: 'edited', author, placeholder, alike }
      if (calls) layer.arguments = { ...under?.arguments, ...calls }
      const layers = inPlace ? overlay.layers.with(over - 1, layer) : overlay.layers.toSpliced(over, 0, layer)
      overlays.set(logged, { ...overlay, layers })
    }
    return { overlays: [...overlays] }
  },

  request: {
    fields: {
      find: needle,
      replace: text,
      matchCase: flag.optional(),
      only: z.array(string, must('list')).optional(),
    },
    plan({ view, placeholder }, { find, replace, matchCase, only }) {
      const { messages, surface } = view.state
      const unknown = only?.find((id) => !messages.byId(id))
      if (unknown !== undefined) return refuse('unknown-message', unknown)
      const chosen = only && new Set(only)
      const pattern = patternOf(find, matchCase)
      const changes: Rewording[] = []
      let count = 0
      for (const logged of searchable(view)) {
        if (chosen && !chosen.has(logged.id)) continue
        for (const { over, message, isRead } of wordings(view, logged)) {
          const replaced = replacedIn(message, pattern, replace, placeholder)
          if (!replaced) continue
          const refusal = overlayRefusal(view, logged)
          if (refusal?.code === 'replaced') break
          if (refusal instanceof Refusal) return refusal
          changes.push({ target: logged.id, over, ...replaced.texts })
          if (isRead) count += replaced.count
        }
      }
      const alike = only ? undefined : [...surface.summaries.keys()].at(-1)?.id
      return changes.length > 0 ? { changes, placeholder, count, alike } : undefined
    },
    answer: (_, record) => ({ count: record?.count ?? 0 }),
  },
})

/**
 * The ways in which a message can come to be read without an undo, uppermost first: as it reads, as it would on a
 * version with or without a replaced range, and as Restore would bring it back from a removal.
 */
function wordings(view: Perspective, logged: LoggedMessage): { over: number; message: Message; isRead: boolean }[] {
  const { layers } = view.overlayOf(logged)
  const { message } = logged.latest
  if (layers.length === 0) return [{ over: 0, message, isRead: !view.isOrphan(logged) }]
  const applies = view.layerOf(logged)
  const seen = new Set<string | undefined>()
  return [undefined, ...layers]
    .map((layer, over) => ({ layer, over }))
    .reverse()
    .filter(({ layer }) =>
      isRemoved(layer) ? layer?.state === 'retracted' : !seen.has(layer?.range?.id) && seen.add(layer?.range?.id),
    )
    .map(({ layer, over }) => {
      const read = layer ? applyLayer(message, layer) : message
      const searched = isRemoved(layer) ? withBody(read, blocksOf(read, 'tool-call')) : read
      return { over, message: searched, isRead: layer === applies && !view.isOrphan(logged) }
    })
}

function replacedIn(
  message: Message,
  pattern: RegExp,
  replacement: string,
  placeholder: string,
): { count: number; texts: Omit<Rewording, 'target' | 'over'> } | undefined {
  let count = 0
  const swap = (text: string): string =>
    text.replace(pattern, (match) => {
      if (match !== replacement) count += 1
      return replacement
    })
  const parts = partsOf(message)
  const [reply, reasoning] = [swap(parts.reply), swap(parts.reasoning)]
  const calls = parts.calls.flatMap(([id, json]) => {
    const swapped = mapValues(json, swap)
    return swapped === json ? [] : [[id, swapped]]
  })
  if (count === 0) return undefined
  const texts = {
    ...(reply !== parts.reply && { reply: isBlank(reply) ? placeholder : reply }),
    ...(reasoning !== parts.reasoning && { reasoning: isBlank(reasoning) ? '' : reasoning }),
    ...(calls.length > 0 && { arguments: Object.fromEntries(calls) }),
  }
  return { count, texts }
}
