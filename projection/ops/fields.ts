/** What requests are made of. One schema for each field serves HTTP, the slash command and the model's tools. */
import * as z from 'zod'
import { isBlank } from '../log/message.ts'
import { type Refusal, type Rule, refuse } from './refusal.ts'

/** A zod issue has room for a text alone, so the rule travels as JSON until `parse` reads it. */
export const must = (...rule: Rule): { error: string } => ({ error: JSON.stringify(rule) })

/** Full-width forms become ASCII, and case and outer spaces go. */
export const plain = (typed: string): string => typed.normalize('NFKC').trim().toLowerCase()

const MAX_FIELDS = 1000
const CROWDED = 'crowded'

/** A number, or its digits as people type or copy them: `7`, `[7]`, `【７】`. */
export function between(min: number, max?: number): z.ZodType<number> {
  const rule = max === undefined ? must('whole', min) : must('whole', min, max)
  const numberIn = (value: unknown): unknown => {
    const digits = typeof value === 'string' && /^[[【]?\s*(\d+)\s*[\]】]?$/.exec(plain(value))
    return digits ? Number(digits[1]) : value
  }
  const atLeast = z.int(rule).min(min, rule)
  return z.preprocess(numberIn, atLeast.max(max ?? Number.MAX_SAFE_INTEGER, rule))
}

export const whole = between(0)

export const choice = <const T extends readonly [string, ...string[]]>(...values: T): z.ZodType<T[number]> =>
  z.preprocess(
    (value) => (typeof value === 'string' ? plain(value) : value),
    z.enum(values, must('choice', values)),
  ) as z.ZodType<T[number]>

const typedFlag = z.stringbool()

/** True or false, also as a query or a command line has it. */
export const flag = z.preprocess(
  (value) => (typeof value === 'object' ? value : (typedFlag.safeParse(plain(String(value))).data ?? value)),
  z.boolean(must('flag')),
)

export const string = z.string(must('string'))

/** A lone surrogate is valid JSON, and providers refuse every request that holds one. */
export const text = string.overwrite((value) => value.toWellFormed())

export const words = text.refine((value) => !isBlank(value), must('not-blank'))
export const name = string.trim().min(1, must('not-blank'))
export const role = choice('user', 'assistant')
export const target = {
  seq: whole.optional(),
  messageId: string.optional(),
  /** As `/tree` has it. One that is all digits may come as a number. */
  node: z.preprocess((value) => (typeof value === 'number' ? String(value) : value), name).optional(),
  label: name.optional(),
  /** The position of a visible turn. */
  turnAt: whole.optional(),
}

export type Target = z.output<z.ZodObject<typeof target>>

const nameOf = (key: string): string => plain(key).replace(/[\s_-]/g, '')

/** Whether a key is that field in any spelling: `if_revision`, `IfRevision`. Ignored, it would change what a call does. */
export const spells = (key: string, field: string): boolean => nameOf(key) === nameOf(field)

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export function object<T extends z.ZodRawShape>(shape: T): z.ZodType<z.output<z.ZodObject<T>>> {
  const spellings = new Map(Object.keys(shape).flatMap((field) => [field, nameOf(field)].map((key) => [key, field])))
  const known = (input: unknown, context: z.RefinementCtx): unknown => {
    if (!isObject(input)) return input
    const keys = Object.keys(input)
    if (keys.length > MAX_FIELDS) return context.addIssue({ code: 'custom', message: CROWDED })
    const fields: Record<string, unknown> = {}
    for (const key of keys) {
      const field = spellings.get(key) ?? spellings.get(nameOf(key))
      // Scripts and models write null for a field that they leave out.
      if (field === undefined || input[key] === null || input[key] === undefined) continue
      if (field in fields && fields[field] !== input[key])
        context.addIssue({ code: 'custom', path: [field], message: must('given-once').error })
      fields[field] = input[key]
    }
    return fields
  }
  return z.preprocess(known, z.object(shape))
}

export function parse<T>(schema: z.ZodType<T>, input: unknown): T | Refusal {
  const parsed = schema.safeParse(input, { reportInput: true })
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  if (issue?.message === CROWDED) return refuse('too-many-fields', MAX_FIELDS)
  if (!issue?.path.length) return refuse('not-an-object')
  const field = issue.path.join('.')
  if (issue.code !== 'custom' && issue.input === undefined) return refuse('missing-field', field)
  return refuse('bad-field', field, issue.message.startsWith('[') ? JSON.parse(issue.message) : ['valid'])
}
