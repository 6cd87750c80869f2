import * as z from 'zod'
import { flag, must, name, object, string, target, whole } from '../../projection/index.ts'

/** As the list spells it, or with `./` in front. Case, spaces and accents are the file's own. */
const path = string.transform((typed) => typed.replace(/^(\.\/)+/, ''))

const paths = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(path, must('list')))

export const choiceFields = {
  paths: paths.optional(),
  overwrite: paths.optional(),
  unsure: flag.optional(),
  path: path.optional(),
}
export const listInput = object({ ...target, path: path.optional() })
export const changesInput = object({
  ...target,
  against: z.preprocess((value) => (typeof value === 'number' ? String(value) : value), name).optional(),
  path: path.optional(),
})
export const progressInput = object({ seen: whole.optional() })
