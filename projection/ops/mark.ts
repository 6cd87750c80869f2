/** The rewind. */
import { z } from 'zod'
import { textOf } from '../log/message.ts'
import { stored } from '../log/record.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { type Image, imagesOf, isRemoved } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { flag, target } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { findTarget, namedNode, nodeBehind, visibleTarget } from './target.ts'

const file = z.looseObject({ attachmentId: z.string(), name: z.string().optional() })
const image = file.extend({ mediaType: z.string() })
const attachment = z.union([
  z.object({ type: z.literal('image'), attachment: image }),
  z.object({ type: z.literal('file'), attachment: file }),
])

const record = z.object({
  target: stored.id,
  /** The prompts that it took from the inbox. */
  queued: z.array(z.object({ text: z.string(), images: z.array(image), attachments: z.array(attachment).optional() })),
})

/** A prompt as it goes back into the composer. */
export function resent(view: Perspective, prompt: LoggedMessage): { text: string; images: Image[] } {
  const layer = view.layerOf(prompt)
  return { text: isRemoved(layer) ? '' : textOf(view.read(prompt)), images: imagesOf(prompt, layer) }
}

export const mark = declare({
  name: 'mark',
  version1: record,
  record,

  change({ view, id }, { target, queued }) {
    const node = namedNode(view, target)
    if (!node?.logged || !node.parent) return undefined
    const earlier = view.state.rewind
    const rewind = {
      marks: [...(earlier?.marks ?? []), id],
      prompt: node.logged,
      queued: [...(earlier?.queued ?? []), ...queued],
      cut: earlier?.cut ?? view.head,
      since: 0,
    }
    return { move: { head: node.parent, rewind } }
  },

  request: {
    fields: { ...target, anyBranch: flag.optional() },
    plan(planning, input) {
      const { view, queued } = planning
      const logged = input.anyBranch ? findTarget(view, input) : visibleTarget(planning, input)
      if (logged instanceof Refusal) return logged
      const prompt = nodeBehind(view, logged)?.logged
      if (prompt?.kind !== 'prompt') return refuse('not-a-prompt', logged.seq)
      return { target: prompt.id, queued: queued as z.output<typeof record>['queued'] }
    },
    waits: true,
    answer(view, record) {
      const prompt = view.state.messages.byId(record?.target ?? '') as LoggedMessage
      return { ...resent(view, prompt), queued: record?.queued.map(({ text }) => text) ?? [] }
    },
  },
})
