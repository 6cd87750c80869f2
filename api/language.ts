import type { About } from '../dsh/about.ts'
import type { Language } from './contract.ts'
import { languageOfMachine, languageOfTag } from './sentences/index.ts'

/** DSH tells a command nothing of its user's language: take the setting, else the browser's, else the machine's. */
export class UserLanguage {
  readonly #listeners: ((language: Language) => void)[] = []
  #announced: Language | undefined
  #browser: Language | undefined

  constructor(private readonly about: About) {
    about.onLocale(() => this.#announce())
  }

  current(): Language {
    return languageOfTag(this.about.locale() ?? this.#browser ?? languageOfMachine())
  }

  /** A page has called in this language. */
  heard(language: Language): void {
    if (language === this.#browser) return
    this.#browser = language
    this.#announce()
  }

  /** Calls the listener now, and whenever the language has become another. */
  subscribe(listener: (language: Language) => void): void {
    this.#announce()
    this.#listeners.push(listener)
    listener(this.current())
  }

  #announce(): void {
    const language = this.current()
    if (language === this.#announced) return
    this.#announced = language
    for (const listener of this.#listeners) listener(language)
  }
}
