/** DSH's chat is a list of entries, in the order of the log. An entry is a row, or a group of the rows of some steps. */
import type { ChatNode, RenderSlot } from './nodes.ts'
import type { SelectorHook } from './types.ts'

export interface FlowEntry {
  kind: 'node' | 'group'
  key: string
}

export interface FlowProps {
  sessionId: string
  entries: readonly FlowEntry[]
  renderSlot: RenderSlot
  useChat: SelectorHook<{ nodes: { get(key: string): ChatNode | undefined } }>
}

/** A group's key is a list in JSON, which names the row that the group began with. */
export const firstRowOf = ({ kind, key }: FlowEntry): string => (kind === 'group' ? JSON.parse(key)[1] : key)
