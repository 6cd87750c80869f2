import type { WriteName } from '../contract.ts'
import type { Subcommand } from './parse.ts'

const FILES = ['files', 'unsure']
const ASKING = ['withoutImages']
const REDOING = ['keepLater', 'replayLater', ...FILES, ...ASKING]

/** The subcommands that make an operation, in the order that help lists them. */
export const OPERATIONS: (Subcommand & { op: WriteName })[] = [
  { name: 'edit', op: 'edit', words: ['seq', '…text'] },
  { name: 'reword', op: 'edit', words: ['seq', 'passage', '…text'] },
  { name: 'think', op: 'edit', words: ['seq', '…text'], fixed: { part: 'thinking' } },
  { name: 'clear-think', op: 'edit', words: ['seq'], fixed: { part: 'thinking', text: '' } },
  { name: 'rewrite', op: 'edit', words: ['seq', 'role', '…text'], fixed: { part: 'all' } },
  { name: 'arguments', op: 'edit', words: ['seq', '…text'], fixed: { part: 'arguments' } },
  { name: 'delete', op: 'delete', words: ['seq'] },
  { name: 'replace', op: 'replace', words: ['start', 'end', 'role', '…text'] },
  { name: 'retract', op: 'retract', words: ['seq'] },
  { name: 'remove-image', op: 'remove-image', words: ['seq', 'index'] },
  { name: 'insert', op: 'insert', words: ['seq', 'role', '…text'] },
  { name: 'insert-before', op: 'insert', words: ['seq', 'role', '…text'], fixed: { position: 'before' } },
  { name: 'pin', op: 'pin', words: ['seq'] },
  { name: 'unpin', op: 'pin', words: ['seq'], fixed: { pinned: false } },
  { name: 'substitute', op: 'substitute', words: ['find', '…replace'] },
  { name: 'clear-results', op: 'clear-results', words: ['keepLast?', 'minTokens?'] },
  { name: 'batch', op: 'batch', words: ['…operations'] },
  { name: 'rewind', op: 'mark', words: ['target'], flags: FILES },
  { name: 'cancel', op: 'cancel', words: [] },
  { name: 'regenerate', op: 'regenerate', words: ['target?'], flags: REDOING },
  { name: 'resend', op: 'regenerate', words: ['target', '…text'], flags: REDOING },
  { name: 'steer', op: 'regenerate', words: ['…instruction'], flags: ['fresh', ...FILES, ...ASKING] },
  {
    name: 'regenerate-with',
    op: 'regenerate',
    words: ['model', '…instruction?'],
    flags: ['fresh', ...FILES, ...ASKING],
  },
  { name: 'go-on', op: 'regenerate', words: ['seq'], flags: REDOING, fixed: { scope: 'step' } },
  { name: 'continue', op: 'continue', words: ['seq?'], flags: ['keepLater', ...ASKING], fixed: { keepLater: true } },
  { name: 'retry', op: 'retry', words: ['model?'], flags: [...FILES, ...ASKING] },
  { name: 'try', op: 'regenerate', words: ['…tries'], flags: [...FILES, ...ASKING], fixed: { files: true } },
  {
    name: 'try-at',
    op: 'regenerate',
    words: ['target', '…tries'],
    flags: ['keepLater', ...FILES, ...ASKING],
    fixed: { files: true },
  },
  { name: 'replay', op: 'replay', words: ['…targets'], flags: ASKING },
  { name: 'stop-run', op: 'stop-run', words: [] },
  { name: 'resume-run', op: 'resume-run', words: [], flags: [...FILES, ...ASKING] },
  { name: 'drop', op: 'drop', words: ['target'], flags: FILES },
  { name: 'pick', op: 'pick', words: ['target'], flags: FILES },
  { name: 'select', op: 'select', words: ['target'], flags: ['exact', ...FILES] },
  { name: 'discard', op: 'discard', words: ['target'], flags: FILES },
  { name: 'label', op: 'label', words: ['target', '…name'] },
  { name: 'unlabel', op: 'label', words: ['target'], fixed: { name: '' } },
  { name: 'restore', op: 'restore', words: ['seq'] },
  { name: 'restore-last', op: 'restore', words: ['seq'], fixed: { lastChange: true } },
  { name: 'files', op: 'files', words: ['target?'], flags: ['unsure'] },
  { name: 'overwrite', op: 'files', words: ['overwrite', 'target?'], fixed: { paths: [] } },
  { name: 'undo', op: 'undo', words: [] },
  { name: 'redo', op: 'redo', words: [] },
]
