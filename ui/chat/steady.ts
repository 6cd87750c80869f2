/**
 * Each version has rows of its own, so a button that swaps versions is replaced by its twin. This keeps the twin where
 * the pressed button was, and gives it the focus.
 */

import type { Store } from '../core/store.ts'
import { SELECTORS } from '../dsh/names.ts'

let pressed: { name: string; top: number; revision?: number } | undefined
/** Ends all that the last press set up. */
let watch = new AbortController()

const revisionOf = (store: Store) => store.getSnapshot().state?.revision

function letGo(): void {
  watch.abort()
  watch = new AbortController()
  pressed = undefined
}

export const isHolding = (): boolean => pressed !== undefined

/** `name` is what the button and its twin have in common. Whatever the user does next ends the hold. */
export function hold(store: Store, button: Element, name: string): void {
  letGo()
  pressed = { name, top: button.getBoundingClientRect().top, revision: revisionOf(store) }
  for (const type of ['wheel', 'touchstart', 'pointerdown', 'keydown'])
    addEventListener(type, letGo, { capture: true, passive: true, signal: watch.signal })
}

/** For a twin that takes a while: only a mouse that has waited for it is worth moving the page for. */
export function holdUnderMouse(store: Store, button: Element, name: string): void {
  if (!button.matches(':hover')) return
  hold(store, button, name)
  const { left, top, right, bottom } = button.getBoundingClientRect()
  const follow = ({ x, y }: PointerEvent) => (x < left || x > right || y < top || y > bottom) && letGo()
  addEventListener('pointermove', follow, { signal: watch.signal })
}

/** A button that has just appeared calls this. DSH's rows can come before the state that hides the old ones. */
export function takeOver(store: Store, button: HTMLElement | null | undefined, name: string): void {
  const scroller = button?.closest(SELECTORS.scroller)
  const column = scroller?.querySelector<HTMLElement>(SELECTORS.column)
  if (pressed?.name !== name || pressed.revision === revisionOf(store) || !button || !scroller || !column) return
  const { top } = pressed
  pressed = undefined
  button.focus({ preventScroll: true })

  const align = () => {
    if (!button.isConnected) return
    const shift = button.getBoundingClientRect().top - top
    if (Math.abs(shift) < 1) return
    const wanted = scroller.scrollTop + shift
    // A shorter version needs blank room under it, or the browser pulls the page down.
    const room = () => scroller.scrollHeight - scroller.clientHeight
    // How much can be told only of a chat that scrolls.
    if (room() === 0) column.style.minHeight = `${column.offsetHeight + scroller.clientHeight}px`
    column.style.minHeight = wanted >= 1 ? `${Math.max(0, column.offsetHeight + wanted - room())}px` : ''
    scroller.scrollTop = wanted
  }
  // DSH follows the end of the chat from an observer of its own, which runs before this one.
  const observer = new ResizeObserver(align)
  for (const box of [column, scroller.querySelector(SELECTORS.composerSeat)]) if (box) observer.observe(box)
  watch.signal.addEventListener('abort', () => observer.disconnect())
  align()
}

/** Gives the blank room back when the conversation changes again. */
export function releaseOnChange(store: Store, root: Element): () => void {
  let revision = revisionOf(store)
  const release = () => {
    if (!pressed) letGo()
    root.querySelector<HTMLElement>(SELECTORS.column)?.style.removeProperty('min-height')
  }
  const stop = store.subscribe(() => {
    const before = revision
    revision = revisionOf(store)
    if (revision !== before) release()
  })
  return () => {
    stop()
    release()
  }
}
