/** The data behind DSH's chat rows, as far as the plugin reads it. */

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
  source?: { kind?: string; plugin?: string }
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
  /** It has `seq` and `content` once the call has its result. */
  root: { callId: string } & Partial<MessageData>
}

export interface SummaryData {
  seq: number
  summary: string | null
}

export interface ChatNode<Data = unknown> {
  kind: string
  anchorSeq: number
  data: Data
  location: {
    turn?: { end?: { data: { reason: { kind: string } } } }
    step?: { data: { get(key: 'assistant-step'): StepData | undefined } }
  }
}

export interface NodeProps<Data> {
  sessionId: string
  node: ChatNode<Data>
  /** Newer hosts show a step's reasoning and its reply as two rows. */
  groupPart?: 'reasoning' | 'response'
  renderSlot?(name: string, owner: object, options?: { entryKey?: string }): unknown
  useTurnData(key: 'turn-tail'): TailData | undefined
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
    renderSlot: (name, owner, options) => props.renderSlot?.(name, owner, { ...options, entryKey: '' }),
  }
}

export const tagOf = (block: Block) => block.kind ?? block.type

export const textOf = (blocks: readonly Block[], tag: 'text' | 'reasoning' = 'text') =>
  blocks.map((block) => (tagOf(block) === tag ? block.text : '')).join('')

export const seqOf = (step: StepData | null | undefined) =>
  step?.finalNode?.messageId ? step.finalNode.seq : undefined

export const isPrompt = (node: ChatNode) => node.kind === 'user' || node.kind === 'steering'

export const endedEarly = (node: ChatNode) => node.location.turn?.end?.data.reason.kind !== 'completed'

/** The message that wakes the agent for a regenerate: a `context` row on 0.1.0, a `turn-trigger` row later. */
export function isOwnNotice(node: ChatNode): boolean {
  const source = (node.data as Partial<MessageData> | null)?.source
  return source?.kind === 'plugin:dsh-retcon' || (source?.kind === 'plugin' && source.plugin === 'dsh-retcon')
}

export const stepOf = (node: ChatNode) => node.location.step?.data.get('assistant-step')

/** A step that only calls tools has no row, so the row of its first call stands in for it. */
export function standsInFor(node: ChatNode): StepData | undefined {
  if (node.kind !== 'tool-call') return undefined
  const step = stepOf(node)
  const shown = step?.blocks.filter((block) => block.text?.trim() !== '') ?? []
  const first = shown[0]?.callId === (node.data as ToolData).root.callId
  return first && shown.every((block) => block.kind === 'tool-call') ? step : undefined
}
