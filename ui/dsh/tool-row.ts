/** DSH's row for a tool call, where its log has none. */
import { createContext, type ReactNode } from 'react'
import type { PlacedMessage } from '../../api/contract.ts'
import { SLOTS } from './names.ts'
import type { NodeProps, RenderSlot } from './nodes.ts'

/** Only DSH's list of rows may render one. */
export const RenderRow = createContext<RenderSlot>(() => null)

/** DSH closes a row's card when the fold around it closes. This row is in no fold. */
const hookContext = { disclosureReset: { getSnapshot: () => 0, subscribe: () => () => {} } }

/** Without parsed arguments, the row takes its title from their text. */
const UNPARSED = { complete: () => false, text: () => undefined }

export function toolRow(
  renderRow: RenderSlot,
  { cwd, openFile, loadImage }: NodeProps<unknown>,
  seq: number,
  { id: callId, name, arguments: argsRaw, failed: isError }: NonNullable<PlacedMessage['call']>,
  text: string,
): ReactNode {
  const result = { kind: 'tool-result', seq, callId, isError, content: [{ type: 'text', text }], subCalls: [] }
  const root = { ...result, name, call: { name, argsRaw }, args: UNPARSED, callTime: null }
  const node = { key: `retcon:${seq}`, kind: 'tool-call', anchorSeq: seq, location: {}, data: { root, isPlaced: true } }
  return renderRow(SLOTS.row, { cwd, openFile, loadImage, node }, { entryKey: node.kind, hookContext })
}
