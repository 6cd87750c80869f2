import type { ComponentType } from 'react'
import { decorate } from '../dsh/decorate.ts'
import { stretchOf } from '../dsh/ranges.ts'
import type { ClientContext, SlotOptions } from '../dsh/types.ts'
import { showRow } from '../dsh/view.ts'
import { type Offer, offerActions, type Place } from './actions.ts'
import { Cell } from './cell.ts'
import { Hooks } from './hooks.ts'
import { language } from './language.ts'
import { Boundary } from './parts/Boundary.tsx'
import { Store } from './store.ts'
import { useValue } from './use.ts'
import { rowOf } from './visibility.ts'

/** What a mounted component gets, beside the props of its slot. */
export interface SessionProps {
  sessionId: string
  store: Store
  plugin: Plugin
}

export interface WrapperProps<Props> {
  plugin: Plugin
  store: Store
  Native: ComponentType<Props>
  /** What DSH made for `Native`. */
  props: Props
}

/** What the surfaces share. All that they add through it goes when the plugin unloads. */
export class Plugin {
  readonly hooks = new Hooks()
  private readonly loaded = new Cell(true)
  private readonly stores = new Map<string, Store>()

  constructor(readonly ctx: ClientContext) {
    ctx.effect(() => () => this.loaded.set(false))
  }

  storeOf(sessionId: string): Store {
    const store = this.stores.get(sessionId) ?? new Store(sessionId)
    this.stores.set(sessionId, store)
    return store
  }

  showInChat(store: Store, message: number): Promise<void> {
    const snapshot = store.getSnapshot()
    const [seq, order] = [rowOf(snapshot, message), snapshot.state?.order ?? []]
    const later = order.slice(stretchOf(order, seq) + 1).map(([from]) => from)
    return showRow(this.ctx, store.sessionId, { message, seq, earliest: Math.min(seq, ...later) })
  }

  addStyle(css: string): void {
    this.ctx.effect(() => {
      const style = document.createElement('style')
      style.dataset.plugin = 'dsh-retcon'
      style.textContent = css
      document.head.append(style)
      return () => style.remove()
    })
  }

  /** Adds actions to a place that another surface draws. `offer` is asked whenever they are shown. */
  offer<At extends Place>(place: At, offer: Offer<At>): void {
    this.ctx.effect(() => offerActions(place, offer))
  }

  /** Puts a component into a session's slot. A missing slot or a crash costs only that component, and is reported. */
  mount<Props extends SessionProps>(slot: string, options: SlotOptions, Component: ComponentType<Props>): void {
    const { slots } = this.ctx
    const name = `${slot}:${options.id ?? options.key}`
    const Mounted = (props: Props) => {
      useValue(language)
      return (
        <Boundary onError={() => this.hooks.report(name, false)}>
          <Component {...props} plugin={this} store={this.storeOf(props.sessionId)} />
        </Boundary>
      )
    }
    this.hooks.report(name, false)
    this.hooks.attempt(name, () =>
      slots.inject(slot, () => {
        const dispose = slots.register({ ...options, name: slot }, Mounted)
        this.hooks.report(name, true)
        return dispose
      }),
    )
  }

  /**
   * Renders one of DSH's own entries through `Wrapper`. After a crash DSH's entry shows as it is, which is reported.
   * So is an entry that is missing, unless it is `optional`: the user can switch some of DSH's plugins off.
   */
  wrap<Props extends { sessionId?: string }>(
    slot: string,
    key: string | undefined,
    Wrapper: ComponentType<WrapperProps<Props>>,
    { optional = false } = {},
  ): void {
    const { slots } = this.ctx
    const name = key ? `${slot}:${key}` : slot
    const report = (found: boolean) => (found || !optional) && this.hooks.report(name, found)
    const around = (Native: ComponentType<Props>) => (props: Props) => {
      const native = <Native {...props} />
      useValue(language)
      // A slot does not render again just because its entry got its own component back.
      if (!useValue(this.loaded)) return native
      return (
        <Boundary onError={() => this.hooks.report(name, false)} fallback={native}>
          <Wrapper plugin={this} store={this.storeOf(props.sessionId ?? '')} Native={Native} props={props} />
        </Boundary>
      )
    }
    report(false)
    this.hooks.attempt(name, () => slots.inject(slot, () => decorate(slots, slot, key, around, report)))
  }
}
