/** What the front ends accept, beside each operation's own fields. */
import { z } from 'zod'
import { between, choice, flag, name, object, string, target, text, whole, words } from '../projection/index.ts'

export { parse, spells } from '../projection/index.ts'

export const sessionInput = object({
  sessionId: name,
  ifRevision: whole.optional(),
  dryRun: flag.optional(),
  files: flag.optional(),
})
export const targetInput = object(target)
export const listInput = object({ limit: whole.default(0) })
export const leanInput = object({ lean: flag.default(false) })
export const contextInput = object({ lean: flag.default(false), previews: flag.default(false) })
export const contentInput = object({ ...target, content: text })
export const imageInput = object({ attachmentId: string })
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
