/** DSH's real session store, with and without the plugin's hooks on it. */
import type { Plugin } from '@deepseek-ai/cordis'
import type { LiveConversation } from '../../dsh/conversation.ts'
import { Host } from '../../dsh/host.ts'
import type { Context, Session, SessionId } from '../../dsh/types.ts'
import { importPinned } from '../harness/paths.ts'
import { type Append, parse } from './log.ts'
import { timed } from './measure.ts'

const cordis = await importPinned<{ Context: new () => Context }>('host', '@deepseek-ai/cordis')
const services = await Promise.all(
  ['dsh-session', 'dsh-session-projection', 'dsh-token-meter'].map((name) =>
    importPinned<{ default: Plugin }>('host', `@deepseek-ai/${name}`),
  ),
)

export interface Loaded {
  session: Session
  append: Append
  /** DSH's decoding, validation and freezing of the events, without reading or decompressing the file. */
  restoreMs: number
  /** Announcing the session, which is when the plugin folds it. */
  announceMs: number
  unload(): void
}

export class Store {
  readonly #ctx: Context = new cordis.Context()
  #host: Host | undefined
  #count = 0

  static async open(withPlugin: boolean): Promise<Store> {
    const store = new Store()
    for (const service of services) await store.#ctx.plugin(service.default)
    const apply = (ctx: Context): void => {
      store.#host = new Host(ctx)
    }
    if (withPlugin) await store.#ctx.plugin({ inject: ['sessions'], apply })
    return store
  }

  load(lines: readonly string[]): Loaded {
    const { sessions } = this.#ctx
    const id = `session-${++this.#count}` as SessionId
    const start = performance.now()
    const seed = parse(lines)
    const session = sessions.prepare(id, { seed, seedSource: 'persistence', meta: { version: 0, id, createdAt: 0 } })
    // A resumed agent reads this too, and DSH keeps the copy until the next append.
    session.events.at(-1)
    const restoreMs = performance.now() - start
    const unload = sessions.enter(session)
    const announceMs = timed(() => sessions.announce(session))
    return { session, append: session.append.bind(session) as Append, restoreMs, announceMs, unload }
  }

  async conversation({ session }: Loaded): Promise<LiveConversation> {
    return (await this.#host?.read(session.id)) as LiveConversation
  }
}
