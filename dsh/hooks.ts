export interface Hook {
  name: string
  found: boolean
  /** Without it, removed text could reach a model or a write could be lost. */
  vital: boolean
}

/** What the plugin has found, or missed, of the parts of DSH that it leans on. */
export class Hooks {
  readonly #hooks = new Map<string, Hook>()
  readonly #probes: (() => void)[] = []

  note(name: string, found: boolean, vital = false): boolean {
    this.#hooks.set(name, { name, found, vital })
    return found
  }

  /** Notes each of an object's methods as vital, and tells whether all are there. */
  require(label: string, object: object, ...methods: string[]): boolean {
    const found = methods.map((name) =>
      this.note(`${label}.${name}`, typeof Reflect.get(object, name) === 'function', true),
    )
    return found.every(Boolean)
  }

  /** For hooks that come and go with their services: `probe` notes them anew whenever someone asks. */
  watch(probe: () => void): void {
    this.#probes.push(probe)
  }

  list(): Hook[] {
    for (const probe of this.#probes) probe()
    return [...this.#hooks.values()]
  }

  missingVital(): string[] {
    return this.list().flatMap(({ name, found, vital }) => (vital && !found ? [name] : []))
  }
}
