import type { Language } from '../api/contract.ts'
import { Cell } from './cell.ts'
import type { Locale } from './dsh/types.ts'

export const language = new Cell<Language>('en')

export function followLocale(locale: Locale): () => void {
  const follow = () => language.set(locale.getSnapshot().active.startsWith('zh') ? 'zh' : 'en')
  follow()
  return locale.subscribe(follow)
}

export type Translate<Key> = (key: Key, params?: Record<string, string | number>) => string

/** Each string is an English and a Chinese text, with `{name}` for a parameter. */
export function translator<Key extends string>(strings: Record<Key, [en: string, zh: string]>): Translate<Key> {
  return (key, params = {}) =>
    strings[key][language.getSnapshot() === 'zh' ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) => String(params[name]))
}
