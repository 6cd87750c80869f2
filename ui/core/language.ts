import type { Language } from '../../api/contract.ts'
import type { Locale, Source } from '../dsh/types.ts'

let locale: Locale | undefined

/** It keeps no copy: DSH asks for a tab's label before the plugin would hear of a new locale. */
export const language: Source<Language> = {
  getSnapshot: () => (locale?.getSnapshot().active.startsWith('zh') ? 'zh' : 'en'),
  subscribe: (listener) => locale?.subscribe(listener) ?? (() => {}),
}

export function followLocale(ofDsh: Locale): void {
  // What cannot be read throws here, and English stays.
  ofDsh.getSnapshot()
  locale = ofDsh
}

export type Translate<Key> = (key: Key, params?: Record<string, string | number>) => string

/** Each string is an English and a Chinese text, with `{name}` for a parameter. */
export type Catalogue<Key extends string> = Record<Key, [en: string, zh: string]>

export function translator<Key extends string>(strings: Catalogue<Key>): Translate<Key> {
  return (key, params = {}) =>
    strings[key][language.getSnapshot() === 'zh' ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) => String(params[name]))
}
