import { z } from 'zod'
import { type Item, originOf } from '../../projection/item.ts'
import { blocksOf, textOf } from '../../projection/message.ts'
import type { Projector } from '../../projection/projector.ts'
import { pendingRewind } from '../../projection/state.ts'
import { diverge } from '../../projection/timeline.ts'
import type { Pending } from '../contract.ts'
import { currentMessage, imageOf, imagesOf } from './messages.ts'

export function pendingOf(projector: Projector): Pending | null {
  const rewind = pendingRewind(projector)
  if (!rewind) return null
  const { transcript, state } = projector
  const { prompt, queued } = rewind
  const cut = diverge(rewind.cut, transcript.timeline.head).left.reverse()
  const cutItems = new Set<Item | undefined>(cut)
  const effects = transcript.effects.filter(({ head }) => cutItems.has(head.item)).map(({ effect }) => effect)
  const overlay = state.overlays.get(prompt.id)
  return {
    id: rewind.marks.at(-1) ?? '',
    seq: prompt.seq,
    messageId: prompt.id,
    text: overlay && overlay.state !== 'edited' ? '' : textOf(currentMessage(projector, prompt)),
    images: imagesOf(prompt, overlay),
    queued: queued.map(({ text }) => text),
    queuedImages: queued.flatMap(({ images }) => images).map(imageOf),
    cut: {
      messages: cut.filter(({ kind }) => kind === 'prompt' || kind === 'reply').length,
      turns: new Set(cut.map(({ turn }) => originOf(turn))).size,
    },
    effects: {
      files: filesWritten(cut),
      goal: effects.includes('goal'),
      planMode: effects.includes('planMode'),
      permissions: effects.includes('permissions'),
    },
  }
}

/** The arguments of DSH's own file tools, when they write. What a shell command writes cannot be told. */
const WRITES = new Map<string, z.ZodType<string>>([
  ['write', z.object({ file_path: z.string() }).transform((input) => input.file_path)],
  ['edit', z.object({ file_path: z.string() }).transform((input) => input.file_path)],
  [
    'str_replace_editor',
    z.object({ command: z.enum(['create', 'str_replace', 'insert']), path: z.string() }).transform(({ path }) => path),
  ],
])

function filesWritten(cut: readonly Item[]): string[] {
  const files = new Set<string>()
  let calls: ReturnType<typeof blocksOf<'tool-call'>> = []
  for (const { kind, message } of cut) {
    if (kind === 'reply') calls = blocksOf(message, 'tool-call')
    const call = kind === 'result' && !failed(message) && calls.find(({ id }) => id === message.source.callId)
    // A call that succeeded had well-formed arguments.
    const path = call && WRITES.get(call.name)?.safeParse(JSON.parse(call.arguments)).data
    if (path) files.add(path)
  }
  return [...files]
}

function failed(result: Item['message']): boolean {
  return [result, ...result.content].some((part) => 'isError' in part && part.isError === true)
}
