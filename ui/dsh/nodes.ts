/** The data behind DSH's chat rows, as far as the plugin reads it. */
import type { ReactNode } from 'react'

/** A reply's blocks are tagged by `kind`, those of every other message by `type`. */
export interface Block {
  kind?: string
  type?: string
  text?: string
  callId?: string
}

export interface MessageData {
  seq: number
  content: readonly Block[]
  source?: { kind?: string }
}

export interface StepData {
  blocks: readonly Block[]
  /** Absent while the step streams. A reply that broke off before it was stored has no `messageId`. */
  finalNode?: { seq: number; messageId?: string }
}

export interface TailData {
  turn: number
  /** The turn's last step with text. */
  closing: StepData | null
}

export interface ToolData {
  /** The plugin made this node, from a call that DSH's log lacks. */
  isPlaced?: true
  /** It has `seq` and `content` once the call has its result. */
  root: Partial<MessageData> & {
    callId: string
    call?: { argsRaw: string } | null
    /** The arguments once more, in a class of DSH's. */
    args?: { constructor: { fromObject(values: unknown): never } }
  }
}

export interface SummaryData {
  seq: number
  summary: string | null
}

/** What DSH puts around a summary for the model, and leaves out on screen. */
export const SUMMARY_FRAME = /^.*?<compacted-summary>\s*(.*?)\s*<\/compacted-summary>\s*$/s

export interface Turn {
  turn: number
  /** Absent while it runs. */
  end?: { seq: number; data: { reason: { kind: string } } }
}

export interface ChatNode<Data = unknown> {
  key: string
  kind: string
  anchorSeq: number
  data: Data
  location: {
    kind: string
    turn?: Turn
    step?: { data: { get(key: 'assistant-step'): StepData | undefined } }
  }
}

export type RenderSlot = (
  name: string,
  owner: object,
  options?: { entryKey?: string; hookContext?: object },
) => ReactNode

export interface NodeProps<Data> {
  sessionId: string
  node: ChatNode<Data>
  /** A step's reasoning and its reply are two rows. */
  groupPart?: 'reasoning' | 'response'
  /** The fold that holds the turn's steps. */
  turnProcess?: { open: boolean; setOpen(open: boolean): void }
  renderSlot: RenderSlot
  cwd?: string
  openFile?: unknown
  loadImage?: unknown
}

export const withData = <Data>(props: NodeProps<Data>, data: Partial<Data>): NodeProps<Data> => ({
  ...props,
  node: { ...props.node, data: { ...props.node.data, ...data } },
})

/** A tool's own card is drawn from views of the original output. DSH's card for unknown tools shows the content. */
export function withResult(props: NodeProps<ToolData>, content: readonly Block[]): NodeProps<ToolData> {
  const root = { ...props.node.data.root, content, callView: null, resultView: null, meta: undefined, subCalls: [] }
  return {
    ...withData(props, { root }),
    renderSlot: (name, owner, options) => props.renderSlot(name, owner, { ...options, entryKey: '' }),
  }
}

export function withArguments(props: NodeProps<ToolData>, argsRaw: string | undefined): NodeProps<ToolData> {
  const { root } = props.node.data
  if (argsRaw === undefined) return props
  const args = root.args?.constructor.fromObject(JSON.parse(argsRaw))
  return withData(props, { root: { ...root, args, call: root.call && { ...root.call, argsRaw } } })
}

export const tagOf = (block: Block) => block.kind ?? block.type

export const textOf = (blocks: readonly Block[], tag: 'text' | 'reasoning' = 'text') =>
  blocks.map((block) => (tagOf(block) === tag ? block.text : '')).join('')

export const seqOf = (step: StepData | null | undefined) =>
  step?.finalNode?.messageId ? step.finalNode.seq : undefined

export const isPrompt = (node: ChatNode) => node.kind === 'user' || node.kind === 'steering'

/** How a turn ended, such as `completed` or `error`. */
export const endOf = (turn: Turn | undefined) => turn?.end?.data.reason.kind

/** The seq of the event at which a row stands. One that is streaming lies after the last event, and belongs to the next. */
export const eventOf = ({ kind, anchorSeq }: ChatNode): number =>
  kind === 'assistant-step' || kind === 'tool-call' ? Math.ceil(anchorSeq) : anchorSeq

/** The seq of the message that a row shows, once that is in the log. */
export function messageOf({ kind, data }: ChatNode): number | undefined {
  switch (kind) {
    case 'assistant-step':
      return seqOf(data as StepData)
    case 'tool-call': {
      // DSH makes up a result, with a fractional seq, for a call that was cut off.
      const { seq } = (data as ToolData).root
      return Number.isInteger(seq) ? seq : undefined
    }
    case 'manual-compaction':
      return (data as { compaction: SummaryData | null }).compaction?.seq
    case 'user':
    case 'steering':
    case 'context':
    case 'turn-trigger':
    case 'compaction':
      return (data as MessageData).seq
    default:
      return undefined
  }
}

/** The message that wakes the agent for an attempt. */
export const isOwnNotice = (node: ChatNode): boolean =>
  (node.data as Partial<MessageData> | null)?.source?.kind === 'plugin:dsh-retcon'

export const stepOf = (node: ChatNode) => node.location.step?.data.get('assistant-step')

/** A step that only calls tools has no row, so the row of its first call stands in for it. */
export function standsInFor(node: ChatNode): StepData | undefined {
  if (node.kind !== 'tool-call') return undefined
  const step = stepOf(node)
  const shown = step?.blocks.filter((block) => block.text?.trim() !== '') ?? []
  const first = shown[0]?.callId === (node.data as ToolData).root.callId
  return first && shown.every((block) => block.kind === 'tool-call') ? step : undefined
}

/** Where a step is two rows, the one with the reply speaks for both: the other may be folded away. */
export const leads = ({ node, groupPart }: NodeProps<unknown>) =>
  groupPart !== 'reasoning' || textOf((node.data as StepData).blocks).trim() === ''
