/** Every method of DSH that the plugin wraps. A wrapper is installed only by its row, which also tells the doctor. */
import type { Services, SessionTitleProvider, ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { Hooks } from './hooks.ts'
import type { Agent, Context, Session } from './types.ts'

/** `vital`: without the method, removed text could reach a model. Writes and changed sessions' turns are then refused. */
const ROWS = {
  // What the model reads.
  'session.deriveMessages': 'vital',
  'session.deriveEventMessage': 'vital',
  'llm.forAdapter': 'vital',
  'tokenMeter.measure': 'vital',
  'tokenMeter.estimateMessage': 'vital',
  // Other readers of the raw log: the upload, Auto review, references and search.
  'deepseekLlmApiExtensions.prepare': 'vital',
  'workingDirectory.ensure': 'useful',
  'sessionQuery.readSurface': 'vital',
  'sessionQuery.readEvent': 'vital',
  'sessionQuery.readTitleSnapshots': 'vital',
  'sessionQuery._observeStable': 'vital',
  // Forks.
  'agents.create': 'vital',
  // What follows the head.
  'agent.send': 'useful',
  'sessionProjections.stateOf': 'useful',
  'titleProvider.generate': 'useful',
  // An attempt: its own model, and the authority of the prompt that it answers.
  'session.append': 'vital',
  'session.snapshotEvents': 'vital',
  'tool.execute': 'useful',
  // Erase: a session is unloaded with its queue, and is not loaded while its log is rewritten.
  'agent.cancel': 'useful',
  'agents.resume': 'useful',
  // A command's line is logged without the text that it looks for.
  'commands.appendLifecycle': 'useful',
  // Names that another plugin may want.
  'webServer.register': 'useful',
  'commands.register': 'useful',
  'tools.register': 'useful',
} as const satisfies Partial<Record<MethodName, 'vital' | 'useful'>>

interface Targets extends Services {
  agent: Agent
  session: Session
  titleProvider: SessionTitleProvider
  tool: ToolDefinition
}

type MethodName = { [Name in keyof Targets]: `${Name}.${keyof Targets[Name] & string}` }[keyof Targets]
type Row = keyof typeof ROWS
type TargetOf<R> = R extends `${infer Name extends keyof Targets}.${string}` ? Targets[Name] : never
type MethodOf<R> = R extends `${string}.${infer Key extends keyof TargetOf<R> & string}` ? TargetOf<R>[Key] : never
type Method = (...args: never[]) => unknown
type Wrapper<M> = M extends Method ? (native: M, ...args: Parameters<M>) => ReturnType<M> : never

/** Cordis hands out a service behind a proxy that binds it to the caller. */
export const originalOf = <Service extends object>(service: Service): Service =>
  (Reflect.get(service, Symbol.for('cordis.original')) as Service | undefined) ?? service

/** All that this installs is removed with the plugin's context. */
export class Patches {
  readonly #installed = new Set<() => void>()

  constructor(
    private readonly ctx: Context,
    private readonly hooks: Hooks,
  ) {
    ctx.effect(() => () => {
      for (const remove of this.#installed) remove()
    })
  }

  /** Wraps the method on one object, and returns what unwraps it. */
  on<R extends Row>(row: R, target: TargetOf<R>, wrapper: Wrapper<MethodOf<R>>): () => void {
    const [, key = ''] = row.split('.')
    const found = typeof Reflect.get(target, key) === 'function'
    if (!this.hooks.note(row, found, ROWS[row] === 'vital')) return () => {}
    const unwrap = wrap(originalOf(target), key, wrapper)
    const remove = (): void => {
      if (this.#installed.delete(remove)) unwrap()
    }
    this.#installed.add(remove)
    return remove
  }

  /** Wraps the method on each service of that name from the moment it is provided. A bundle or preset can have its own. */
  onService<R extends Row>(row: R, wrapper: Wrapper<MethodOf<R>>): void {
    const [name] = row.split('.')
    const wrapped = new Map<object, () => void>()
    const update = (): void => {
      const { store } = this.ctx.reflect
      const all = Object.getOwnPropertySymbols(store).map((key) => store[key])
      const services = new Set(all.flatMap((each) => (each && each.name === name ? [each.value] : [])))
      for (const [service, remove] of wrapped) if (!services.has(service) && wrapped.delete(service)) remove()
      for (const service of services) if (!wrapped.has(service)) wrapped.set(service, this.on(row, service, wrapper))
      // Nothing is read through a service that the profile lacks.
      if (services.size === 0) this.hooks.note(row, false)
    }
    this.ctx.on('internal/service', (changed) => changed === name && update(), { global: true })
    update()
  }
}

/** A wrapper that was wrapped in its turn cannot be taken out of that chain, so it stays and passes calls through. */
function wrap(target: object, key: string, around: Method): () => void {
  const native: Method = Reflect.get(target, key)
  const before = Object.getOwnPropertyDescriptor(target, key)
  let active = true
  function wrapper(this: object, ...args: never[]): unknown {
    return active ? around(native.bind(this) as never, ...args) : native.apply(this, args)
  }
  Object.defineProperty(target, key, { value: wrapper, configurable: true, writable: true })
  return () => {
    active = false
    if (Reflect.get(target, key) !== wrapper) return
    if (before) Object.defineProperty(target, key, before)
    else Reflect.deleteProperty(target, key)
  }
}
