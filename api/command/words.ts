/** The words of a command that stand for more than a field of that name: a role, a target, a list of tries. */
import { plain } from '../input.ts'

/** The roles as the list prints them, and in Chinese. */
const ROLES = new Map([
  ['you', 'user'],
  ['用户', 'user'],
  ['ai', 'assistant'],
  ['助手', 'assistant'],
])

const NUMBERED = /^[[【]?\s*(t)?(\d+)\s*[\]】]?$/

/** Past the most that a run takes, so that the refusal names that limit. */
const MOST_COUNTED = 100

export const isNumbered = (typed: string): boolean => NUMBERED.test(plain(typed))

/** `7` is a seq, `t7` the seventh turn, and anything else the name of a point. */
export function targetOf(typed: string): Record<string, unknown> {
  const [, turn, digits] = NUMBERED.exec(plain(typed)) ?? []
  if (digits === undefined) return { label: typed }
  return turn ? { turnAt: digits } : { seq: digits }
}

/** A count, or a try on each line. On a single line, `|` parts them. A try may start with `model=<name>`. */
function triesOf(typed: string): object[] {
  if (/^\d+$/.test(plain(typed)))
    return Array.from({ length: Math.min(Number(plain(typed)), MOST_COUNTED) }, () => ({}))
  const tries = typed.split(typed.trim().includes('\n') ? '\n' : /[|｜]/).map((one) => one.trim())
  return tries.filter(Boolean).map((one) => {
    const [prefix = '', quoted, model = quoted] = /^model\s*[=＝]\s*(?:["“]([^"”]+)["”]|(\S+))\s*/i.exec(one) ?? []
    return { model, instruction: one.slice(prefix.length) || undefined }
  })
}

/** The part of a request that one word of a command gives. */
export function fieldsOf(word: string, typed: string): Record<string, unknown> {
  switch (word) {
    case 'target':
      return targetOf(typed)
    case 'targets':
      return { targets: typed.match(/[[［【][^\]］】]*[\]］】]|[^\s,，、]+/gu)?.map(targetOf) ?? [] }
    case 'against':
      return { against: NUMBERED.exec(plain(typed))?.slice(1).join('') ?? typed }
    case 'tries':
      return { tries: triesOf(typed) }
    case 'name':
      return { name: /^["“「](.*)["”」]$/su.exec(typed)?.[1] ?? typed }
    case 'format':
      return { format: plain(typed) === 'md' ? 'markdown' : typed }
    case 'role':
      return { role: ROLES.get(plain(typed)) ?? typed }
    default:
      return { [word]: typed }
  }
}
