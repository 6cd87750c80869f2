/**
 * Names in DSH's registries, which another plugin may want too. A second registration of a name throws, and a plugin
 * that throws while it loads stops DSH from booting. So this plugin gives way, whichever of the two comes first.
 */

import type { Hooks } from '../hooks.ts'
import type { Patches } from '../patches.ts'
import type { Context } from '../types.ts'
import { warn } from '../warn.ts'

const REGISTRIES = ['webServer', 'commands', 'tools'] as const

type RegistryName = (typeof REGISTRIES)[number]
type Named = { name: string } | { path: string }

interface Registry {
  register(definition: Named): () => void
}

interface HeldName {
  registry: RegistryName
  keys: string[]
  giveUp(cause: unknown): void
}

const keyOf = (definition: Named): string => ('path' in definition ? definition.path : definition.name)

export class SharedNames {
  readonly #ctx: Context
  readonly #hooks: Hooks
  readonly #held = new Set<HeldName>()

  constructor(ctx: Context, hooks: Hooks, patches: Patches) {
    this.#ctx = ctx
    this.#hooks = hooks
    for (const registry of REGISTRIES) {
      patches.onService(`${registry}.register`, (native: Registry['register'], definition: Named) =>
        this.#giveWay(registry, definition, () => native(definition)),
      )
    }
  }

  /**
   * Registers all of the definitions or none, once the registry is there. `alongside` sets up what lasts as long as they
   * do. Returns what takes them out again.
   */
  add(
    registry: RegistryName,
    label: string,
    definitions: Named[],
    alongside?: (scope: Context) => () => void,
  ): () => void {
    this.#hooks.note(label, false)
    let release = (): void => {}
    const fiber = this.#ctx.inject([registry], (scope) => {
      const disposers: (() => void)[] = []
      release = (): void => {
        this.#held.delete(held)
        for (const dispose of disposers.splice(0)) dispose()
      }
      const held: HeldName = {
        registry,
        keys: definitions.map(keyOf),
        giveUp: (cause) => {
          release()
          this.#hooks.note(label, false)
          warn(`dsh-retcon goes on without its ${label}: ${(cause as Error).message}`)
        },
      }
      scope.effect(() => release)
      try {
        for (const definition of definitions) disposers.push((scope[registry] as Registry).register(definition))
        if (alongside) disposers.push(alongside(scope))
        this.#held.add(held)
        this.#hooks.note(label, true)
      } catch (error) {
        held.giveUp(error)
      }
    })
    return () => {
      // A fiber ends later, and the names must be free for whoever registers next.
      release()
      void fiber.dispose()
    }
  }

  /** DSH decides what collides: a command of one agent may shadow a global one. */
  #giveWay(name: RegistryName, definition: Named, register: () => () => void): () => void {
    try {
      return register()
    } catch (error) {
      const held = [...this.#held].find(({ registry, keys }) => registry === name && keys.includes(keyOf(definition)))
      if (!held) throw error
      held.giveUp(error)
      return register()
    }
  }
}
