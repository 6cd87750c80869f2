/**
 * Wraps the component of one of DSH's slot entries in place.
 *
 * A second entry that shadows the first cannot render it in general: the first may declare child slots, which only it
 * may render (tool rows and a turn's tail do, and on newer hosts replies too), and it has its own injected hooks and
 * locale namespace. In place, the wrapper gets exactly the props that DSH made for the original.
 */
import type { ComponentType } from 'react'
import type { SlotEntry, Slots } from './types.ts'

export function decorate<Props>(
  slots: Slots,
  slot: string,
  key: string,
  wrap: (Native: ComponentType<Props>) => ComponentType<Props>,
  report: (found: boolean) => void,
): () => void {
  let entry: SlotEntry | undefined
  let native: unknown

  function moveTo(next: SlotEntry | undefined): void {
    if (next === entry) return
    if (entry) Reflect.set(entry, 'component', native)
    entry = next
    native = next?.component
    if (next) report(Reflect.set(next, 'component', wrap(native as ComponentType<Props>)))
    // Only a change in its list of entries makes a slot render again.
    slots.register({ name: slot, key: 'retcon-refresh', id: 'retcon-refresh' }, () => null)()
  }

  function follow(): void {
    const next = slots.entries(slot).find(({ options }) => (options.key ?? options.id) === key)
    if (!next) report(false)
    moveTo(next)
  }

  const stop = slots.subscribe(slot, follow)
  follow()
  return () => {
    stop()
    moveTo(undefined)
  }
}
