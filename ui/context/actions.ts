import type { Write } from '../core/write.tsx'
import type { EditAction } from './editing.ts'
import { isSent, type Listed } from './rows.ts'

export const BATCH_ACTIONS = ['retract', 'delete', 'pin', 'unpin', 'restore'] as const

export type BatchAction = (typeof BATCH_ACTIONS)[number]
export type Action = EditAction | BatchAction | 'selectRange' | 'showInChat'

export function applies(action: Action, message: Listed): boolean {
  const { kind, state } = message
  if (action === 'restore') return state !== 'original' && state !== 'pruned' && kind !== 'filler'
  if (action === 'showInChat') return kind !== 'filler' && kind !== 'standing'
  if (!isSent(message) || !message.editable) return false
  switch (action) {
    // A step that only calls tools has its arguments to edit.
    case 'editText':
      return message.text.trim() !== '' || message.calls.length === 0
    case 'editThinking':
      return message.reasoning !== '' && message.reasoningEditable
    case 'changeRole':
      return kind !== 'result' && kind !== 'summary'
    case 'retract':
      return state !== 'retracted' && state !== 'deleted'
    case 'delete':
      return state !== 'deleted'
    case 'pin':
      return !message.pinned && kind !== 'summary'
    case 'unpin':
      return message.pinned
    default:
      return true
  }
}

export function writeOn(action: BatchAction, messages: readonly Listed[]): Write {
  const subjects = messages.filter((message) => applies(action, message))
  const seqs = new Set(subjects.map(({ seq }) => seq))
  const op = action === 'unpin' ? 'pin' : action
  const fields = op === 'pin' ? { pinned: action === 'pin' } : op === 'restore' && { lastChange: true }
  const targets = subjects.flatMap((message) => {
    if (!isSent(message)) return message.restoredWith
    // What a deleted message takes along comes back with it only if it was not deleted itself.
    return op === 'delete' && seqs.has(message.partOf ?? -1) ? [] : message.seq
  })
  const inputs = [...new Set(targets)].map((seq) => ({ seq, ...fields }))
  const [only, second] = inputs
  return only && !second ? [op, only] : ['batch', { operations: inputs.map((input) => ({ op, ...input })) }]
}
