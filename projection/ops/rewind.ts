/** Goes back to before a prompt. Its route and its record are called `mark`. */
import * as z from 'zod'
import { type Message, textOf } from '../log/message.ts'
import { stored } from '../log/record.ts'
import type { LoggedMessage } from '../state/logged.ts'
import type { Node } from '../state/node.ts'
import { type Image, imagesOf, isRemoved, roleOf } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { flag, target } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { branchEnd, namedNode, placeNamed, rangeRefusal, targetNode, visibleNode } from './target.ts'

const file = z.looseObject({ attachmentId: z.string(), name: z.string().optional() })
const image = file.extend({ mediaType: z.string() })
const attachment = z.union([
  z.object({ type: z.literal('image'), attachment: image }),
  z.object({ type: z.literal('file'), attachment: file }),
])

const record = z.object({
  target: stored.id,
  /** Its node, where that is not the visible one. */
  at: stored.place.optional(),
  /** The prompts that it took from the inbox. */
  queued: z.array(z.object({ text: z.string(), images: z.array(image), attachments: z.array(attachment).optional() })),
})

/** A prompt as it goes back into the composer: as it read on the branch that is left, where a range may stand for it. */
export function resent(view: Perspective, prompt: Node, cut: Node): { message: Message | undefined; images: Image[] } {
  const logged = prompt.logged as LoggedMessage
  const then = view.at(prompt.leadsTo(cut) ? cut : branchEnd(view, prompt))
  const layer = then.layerOf(logged)
  return { message: isRemoved(layer) ? undefined : then.read(logged), images: imagesOf(logged, layer) }
}

export const rewind = declare({
  name: 'mark',
  record,

  change({ view, id }, { target, at, queued }) {
    const node = at ? placeNamed(view, at) : namedNode(view, target)
    if (!node?.logged || !node.parent) return undefined
    const earlier = view.state.rewind
    const rewind = {
      records: [...(earlier?.records ?? []), id],
      prompt: node,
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
      const node = input.anyBranch ? targetNode(view, input) : visibleNode(planning, input)
      if (node instanceof Refusal)
        return node.code === 'not-in-a-turn' ? refuse('not-a-prompt', Number(node.details[0])) : node
      const prompt = node.logged
      const isPrompt =
        prompt?.kind === 'prompt' || (prompt?.kind === 'reply' && roleOf(prompt, view.layerOf(prompt)) === 'user')
      if (!isPrompt) return refuse('not-a-prompt', node.seq)
      const refusal = rangeRefusal(view.at(branchEnd(view, node)), view.at(node.parent as Node))
      if (refusal) return refusal
      const at = node.leadsTo(view.head) ? undefined : view.state.timeline.name(node)
      return { target: prompt.id, at, queued: queued as z.output<typeof record>['queued'] }
    },
    waits: true,
    answer(view, record) {
      const node = record?.at && placeNamed(view, record.at)
      const pending = view.state.rewind?.prompt.logged?.id === record?.target ? view.state.rewind : undefined
      const prompt = node ?? pending?.prompt ?? (namedNode(view, record?.target ?? null) as Node)
      const { message, images } = resent(view, prompt, pending?.cut ?? view.head)
      return { text: message ? textOf(message) : '', images, queued: record?.queued.map(({ text }) => text) ?? [] }
    },
  },
})
