import type { Host } from '../dsh/host.ts'
import type { Language } from './contract.ts'
import { languageOfMachine, languageOfTag } from './sentences/index.ts'

/** DSH tells a command nothing of its user's language: take the setting, else the browser's, else the machine's. */
export class UserLanguage {
  readonly #host: Host
  readonly #listeners: (() => void)[] = []
  #browser: Language | undefined

  constructor(host: Host) {
    this.#host = host
    host.onLocale(() => this.#announce())
  }

  current(): Language {
    return languageOfTag(this.#host.locale() ?? this.#browser ?? languageOfMachine())
  }

  /** A page has called in this language. */
  heard(language: Language): void {
    if (language === this.#browser) return
    this.#browser = language
    this.#announce()
  }

  /** Calls the listener now, and whenever the language has become another. */
  subscribe(listener: (language: Language) => void): void {
    let announced: Language | undefined
    const tell = (): void => {
      const language = this.current()
      if (language === announced) return
      announced = language
      listener(language)
    }
    this.#listeners.push(tell)
    tell()
  }

  #announce(): void {
    for (const listener of this.#listeners) listener()
  }
}
