import type { Obstacle } from '../../dsh/gate.ts'
import { Refusal } from '../../projection/index.ts'
import type { Failure, Language } from '../contract.ts'
import { en, type Sentences } from './en.ts'
import { zh } from './zh.ts'

export { Refusal, type Sentences }

export const SENTENCES: Record<Language, Sentences> = { en, zh }

export const languageOfTag = (tag: string | undefined): Language => (tag?.toLowerCase().startsWith('zh') ? 'zh' : 'en')

export type Code = keyof Sentences['refusals']

export const refuse = <C extends Code>(code: C, ...details: Parameters<Sentences['refusals'][C]>): Refusal =>
  new Refusal(code, details)

export function sentenceOf({ code, details, index }: Refusal, language: Language): string {
  const { refusals, inList } = SENTENCES[language]
  const worded = (detail: unknown): unknown => (detail instanceof Refusal ? sentenceOf(detail, language) : detail)
  const sentence = Reflect.apply(refusals[code as Code], undefined, details.map(worded))
  return index === undefined ? sentence : inList(index + 1, sentence)
}

export const failureOf = (refusal: Refusal, language: Language): Failure => ({
  ok: false,
  code: refusal.code,
  error: sentenceOf(refusal, language),
})

export const languageOfMachine = (): Language => languageOfTag(Intl.DateTimeFormat().resolvedOptions().locale)

/** Why a request is kept from the model. */
export const explain = ({ code, detail }: Obstacle, language: Language): string =>
  sentenceOf(refuse(code, detail), language)
