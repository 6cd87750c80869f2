/** The visible conversation as it now reads, for other eyes than the model's. */
import { Composition } from '../compose/composition.ts'
import { reasoningOf, textOf } from '../log/message.ts'
import type { Line } from '../state/logged.ts'
import { isRemoved } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { type AttachmentBlock, attachmentsIn } from './attachments.ts'
import { labelOf, unwrapSummary } from './labels.ts'
import { type Call, callsOf } from './messages.ts'

/** What DSH tells the model by itself is no part of what was said, and it names the machine's paths. */
const SAID = ['prompt', 'reply', 'result', 'summary', 'report'] as const

export interface SaidMessage {
  kind: (typeof SAID)[number]
  role: string
  text: string
  reasoning: string | undefined
  calls: Call[]
  callId: string | undefined
  attachments: AttachmentBlock[]
}

/** With the messages under a summary in its place, unless that summary was changed. */
export function wholeLines(view: Perspective): readonly Line[] {
  const summaries = [...view.state.surface.summaries.keys()]
  const opened = summaries.filter((summary) => !view.ownLayerOf(summary))
  return new Composition(view, opened).lines
}

/** `prose` keeps prompts and closing replies, and a changed summary, since that stands for some of them. */
export function saidIn(view: Perspective, prose = false): SaidMessage[] {
  return wholeLines(view).flatMap((line) => {
    const { message, anchor } = line
    const label = labelOf(line)
    const kind = SAID.find((said) => said === label)
    const calls = callsOf(message)
    const isWork = kind === 'result' || kind === 'report' || calls.length > 0
    if (!kind || (prose && (isWork || isRemoved(view.layerOf(anchor)) || !hasBody(line)))) return []
    return {
      kind,
      role: kind === 'result' ? 'tool' : message.role,
      text: kind === 'summary' ? unwrapSummary(textOf(message)).body : textOf(message),
      // A provider that signs is not sent the reasoning of every reply, but the reader may see it.
      reasoning: (kind === 'reply' && !prose && reasoningOf(view.read(anchor))) || undefined,
      calls,
      callId: message.source.callId,
      attachments: attachmentsIn(message.content),
    }
  })
}

/** A reply that ended while the model was thinking has none. */
const hasBody = ({ message }: Line): boolean => message.content.some(({ type }) => type !== 'reasoning')
