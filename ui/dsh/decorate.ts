/**
 * Wraps the component of one of DSH's slot entries in place.
 *
 * A second entry that shadows the first cannot render it in general: the first may declare child slots, which only it
 * may render (tool rows, replies and a turn's tail do), and it has its own injected hooks and
 * locale namespace. In place, the wrapper gets exactly the props that DSH made for the original.
 */
import type { ComponentType } from 'react'
import type { Slots } from './types.ts'

export function decorate<Props>(
  slots: Slots,
  slot: string,
  /** The entry's key or id. A slot for a single entry has none. */
  key: string | undefined,
  wrap: (Native: ComponentType<Props>) => ComponentType<Props>,
  report: (found: boolean) => void,
): () => void {
  let current: unknown
  let unwrap = () => {}

  /** Another plugin may shadow the entry at any time, and the one that renders is the one to wrap. */
  function follow(): void {
    const entry = slots.entries(slot).find(({ options }) => (options.key ?? options.id) === key)
    if (entry === current) return
    unwrap()
    current = entry
    const native = entry?.component as ComponentType<Props>
    report(entry !== undefined && Reflect.set(entry, 'component', wrap(native)))
    unwrap = () => entry && Reflect.set(entry, 'component', native)
    // Only a change in its list of entries makes a slot render again.
    slots.register({ name: slot, key: 'retcon-refresh', id: 'retcon-refresh', priority: 1e6 }, () => null)()
  }

  const stop = slots.subscribe(slot, follow)
  follow()
  return () => {
    stop()
    unwrap()
  }
}
