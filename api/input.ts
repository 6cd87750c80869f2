/** What the front ends accept. One set of schemas serves HTTP, the slash command and the model's tools. */
import { z } from 'zod'
import { isBlank } from '../projection/message.ts'
import { type Refusal, refuse } from './refusal.ts'

/** An issue's message holds both languages, and `parse` picks them apart. */
const must = (en: string, zh: string): { error: string } => ({ error: `${en}\n${zh}` })

/** Full-width forms become ASCII, and case and outer spaces go. */
export const plain = (typed: string): string => typed.normalize('NFKC').trim().toLowerCase()

const WHOLE = must('must be a whole number, 0 or more', '必须是不小于 0 的整数')

/** A number, or its digits as people type or copy them: `7`, `[7]`, `【７】`. */
const whole = z.preprocess(
  (value) => {
    const digits = typeof value === 'string' && /^[[【]?\s*(\d+)\s*[\]】]?$/.exec(plain(value))
    return digits ? Number(digits[1]) : value
  },
  z.int(WHOLE).min(0, WHOLE),
)

const choice = <const T extends readonly [string, ...string[]]>(...values: T): z.ZodType<T[number]> =>
  z.preprocess(
    (value) => (typeof value === 'string' ? plain(value) : value),
    z.enum(values, must(`must be one of ${values.join(', ')}`, `必须是 ${values.join('、')} 之一`)),
  ) as z.ZodType<T[number]>

const string = z.string(must('must be a string', '必须是字符串'))

/** A lone surrogate is valid JSON, and providers refuse every request that holds one. */
const text = string.transform((value) => value.toWellFormed())

const placeholder = text.refine((value) => !isBlank(value), must('must not be blank', '不能为空'))
const role = choice('user', 'assistant')
const target = { seq: whole.optional(), messageId: string.optional() }
const object = <T extends z.ZodRawShape>(shape: T): z.ZodObject<T> =>
  z.object(shape, must('must be a JSON object', '必须是 JSON 对象'))

export const sessionInput = object({ sessionId: string.trim(), ifRevision: whole.optional() })
export const targetInput = object(target)
export const listInput = object({ limit: whole.default(0) })
export const imageInput = object({ attachmentId: string })
export const configInput = object({
  placeholder: placeholder.optional(),
  modelTools: choice('off', 'ask', 'on').optional(),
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

export const INTENTS = {
  edit: object({ ...target, text, part: choice('reply', 'thinking', 'all').optional(), role: role.optional() }),
  retract: object({ ...target, placeholder: placeholder.optional() }),
  delete: targetInput,
  replace: object({ start: whole, end: whole, role, text }),
  'remove-image': object({ ...target, index: whole }),
  restore: targetInput,
  mark: targetInput,
  cancel: object({}),
  regenerate: object({ ...target, turn: whole.optional(), scope: choice('reply', 'turn').default('reply') }),
  select: targetInput,
  undo: object({ operationId: string.optional() }),
  redo: object({}),
}

export type Target = z.infer<typeof targetInput>
export type IntentName = keyof typeof INTENTS

/** An operation as it is asked for, before it is checked against the conversation. */
export type Intent = { [N in IntentName]: { op: N } & z.infer<(typeof INTENTS)[N]> }[IntentName]
export type IntentOf<N extends IntentName> = Extract<Intent, { op: N }>

export function parse<T>(schema: z.ZodType<T>, input: unknown): T | Refusal {
  // Scripts and models write null for a field that they leave out.
  const isRecord = typeof input === 'object' && input !== null && !Array.isArray(input)
  const given = isRecord ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)) : input
  const parsed = schema.safeParse(given)
  if (parsed.success) return parsed.data
  const { path = [], message = '' } = parsed.error.issues[0] ?? {}
  const [en = '', zh = '无效'] = message.split('\n')
  return refuse('bad-field', path.join('.') || 'body', message.includes('\n') ? en : 'is not valid', zh)
}

export function parseIntent(op: IntentName, input: unknown): Intent | Refusal {
  return parse(
    (INTENTS[op] as z.ZodType<object>).transform((fields) => ({ ...fields, op }) as Intent),
    input,
  )
}
