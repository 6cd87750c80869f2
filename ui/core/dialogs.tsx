import { Fragment, type ReactNode, useEffect } from 'react'
import { takeLostFocus } from '../dsh/composer.ts'
import { cellPerStore, type Store } from './store.ts'
import { useValue } from './use.ts'

export interface DialogProps {
  store: Store
  onClose(): void
}

interface OpenDialog {
  id: number
  render(): ReactNode
}

/** The topmost is the last. */
export const dialogsOf = cellPerStore<readonly OpenDialog[]>([])

let opened = 0

/** Shows a dialog over those that are open. It outlives the row or the menu that opened it. */
export function openDialog(store: Store, render: (close: () => void) => ReactNode): void {
  const dialogs = dialogsOf(store)
  const id = opened++
  function close(): void {
    dialogs.set(dialogs.getSnapshot().filter((dialog) => dialog.id !== id))
    // What the dialog did may have taken away the button that opened it.
    requestAnimationFrame(takeLostFocus)
  }
  dialogs.set([...dialogs.getSnapshot(), { id, render: () => render(close) }])
}

export const closeDialogs = (store: Store): void => dialogsOf(store).set([])

export function Dialogs({ store }: { store: Store }) {
  useEffect(() => () => closeDialogs(store), [store])
  return useValue(dialogsOf(store)).map(({ id, render }) => <Fragment key={id}>{render()}</Fragment>)
}
