import type { Language } from './contract.ts'
import type { Service } from './service.ts'

/** DSH tells a command nothing of its user's language: take the setting, else the browser's, else the machine's. */
export function languageOf({ host, diagnostics }: Service): Language {
  const locale = host.locale() ?? diagnostics.browserLanguage ?? Intl.DateTimeFormat().resolvedOptions().locale
  return locale.startsWith('zh') ? 'zh' : 'en'
}
