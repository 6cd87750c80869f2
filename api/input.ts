/** What the routes accept, beside each operation's own fields. */
import * as z from 'zod'
import {
  between,
  choice,
  flag,
  MOST_ALTERNATIVES,
  must,
  name,
  needle,
  object,
  parse,
  passageFields,
  Refusal,
  string,
  target,
  text,
  whole,
  words,
} from '../projection/index.ts'
import { choiceFields } from './files/input.ts'

export { declarationOf, object, parse, parseIntent, plain, spells } from '../projection/index.ts'

const session = { sessionId: name, ifRevision: whole.optional(), dryRun: flag.optional() }

export const sessionInput = object(session)
export type SessionInput = z.output<typeof sessionInput>

/** The session alone, of an input that a route has accepted. */
export function sessionOf(input: unknown): { sessionId?: string } {
  const parsed = parse(sessionInput, input)
  return parsed instanceof Refusal ? {} : { sessionId: parsed.sessionId }
}

/** `files` takes the workspace's files along with a move. False keeps an undo, a redo or a cancel from moving them. */
export const writeOptions = object({
  ...session,
  files: flag.optional(),
  ...choiceFields,
  withoutImages: flag.optional(),
})
export type WriteOptions = z.output<typeof writeOptions>

export const noInput = object({})
export const treeInput = object({ discarded: flag.optional(), last: whole.optional() })
export const dryRunInput = object({ dryRun: flag.optional() })
export const targetInput = object(target)
export const listInput = object({ limit: whole.optional() })
export const contextInput = object({ previews: flag.optional() })
export const contentInput = object({ ...session, ...target, content: text })
export const attachmentInput = object({ attachmentId: string })
export const findInput = object({
  text: needle,
  matchCase: flag.optional(),
  wholeWord: flag.optional(),
  loose: flag.optional(),
})
export const exportInput = object({
  format: choice('markdown', 'json').optional(),
  prose: flag.optional(),
  pictures: flag.optional(),
})
export const draftInput = object({
  start: whole.optional(),
  end: whole.optional(),
  purpose: choice('summary', 'lesson').optional(),
})
const ERASABLE = must('length', 4, 10_000)
export const eraseInput = object({
  // Space that was copied along would hide each place where other signs stand around the text.
  find: text.trim().min(4, ERASABLE).max(10_000, ERASABLE),
  matchCase: flag.optional(),
  sessions: z.array(name, must('list')).min(1, must('not-blank')).optional(),
  confirm: flag.optional(),
  dryRun: flag.optional(),
})
export const dismissInput = object({ startedAt: whole, dryRun: flag.optional() })
export const draftsInput = object({ drafts: z.array(string, must('list')) })
export const reviseInput = object({
  ...target,
  ...passageFields,
  before: text.optional(),
  instruction: words,
  count: between(1, MOST_ALTERNATIVES).optional(),
})
export const stopInput = object({ ids: z.array(name, must('list')).optional() })
export const configInput = object({
  placeholder: words.optional(),
  modelTools: choice('off', 'ask', 'on').optional(),
  restoreFiles: choice('ask', 'always', 'off').optional(),
  fileStoreMiB: between(1).optional(),
  removedRows: choice('line', 'dimmed', 'none').optional(),
})

const label = string.transform((value) => value.slice(0, 200))
export const diagnosticInput = object({
  event: label.default('client'),
  hooks: z
    .array(object({ name: label, found: z.boolean() }))
    .max(100)
    .optional(),
  detail: label.optional(),
})
