import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { actionOf } from '../core/actions.ts'
import { openDialog } from '../core/dialogs.tsx'
import { Icon } from '../core/parts/Icon.tsx'
import type { Plugin, SessionProps } from '../core/plugin.tsx'
import { useSelect } from '../core/use.ts'
import { SELECTORS, SLOTS } from '../dsh/names.ts'
import { selectedIn } from '../dsh/selection.ts'
import { sessionView } from '../dsh/sessions.ts'
import { PassagePicker } from './PassagePicker.tsx'
import { keptRevision, openRevision } from './Revision.tsx'
import css from './revise.css'
import { t } from './strings.ts'

/** The button's room, so that it stays inside the window. */
const [WIDTH, HEIGHT] = [96, 40]

/** Floats under the end of a selection in a reply. */
function ReviseButton({ plugin, store }: SessionProps) {
  const anchor = useRef<HTMLElement>(null)
  const writable = useSelect(store, (snapshot) => snapshot.writable)
  const [selected, setSelected] = useState<ReturnType<typeof selectedIn>>()

  useEffect(() => {
    const root = anchor.current?.closest(SELECTORS.scroller) ?? document.body
    const stop = new AbortController()
    const options = { signal: stop.signal, capture: true, passive: true }
    let dragging = false
    const look = () => dragging || setSelected(selectedIn(root, sessionView(plugin.ctx, store.sessionId)?.chat()))
    // While the mouse drags, the button would come under it and take the selection's end.
    function drag({ type, target }: PointerEvent): void {
      dragging = type === 'pointerdown' && !(target as Element).closest?.('.retcon-revise')
      if (dragging) setSelected(undefined)
      else look()
    }
    for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const) addEventListener(type, drag, options)
    document.addEventListener('selectionchange', look, options)
    root.addEventListener('scroll', look, options)
    return () => stop.abort()
  }, [plugin, store])

  const box = writable && selected?.box
  const button = box && box.bottom > 0 && box.top < innerHeight && (
    <Button
      className="retcon-revise"
      variant="outline"
      size="sm"
      style={{
        left: Math.max(0, Math.min(box.right - WIDTH / 2, innerWidth - WIDTH)),
        top: Math.min(box.bottom + 6, innerHeight - HEIGHT),
      }}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        getSelection()?.removeAllRanges()
        openRevision(store, selected)
      }}
    >
      <Icon name="edit" />
      {t('revise')}
    </Button>
  )
  return (
    <span ref={anchor} hidden>
      {button && createPortal(button, document.body)}
    </span>
  )
}

export function registerRevise(plugin: Plugin): void {
  plugin.addStyle(css)
  plugin.mount(SLOTS.dock, { id: 'retcon-revise', order: -20 }, ReviseButton)
  plugin.offer('message', ({ store, seq, role }) => {
    const kept = keptRevision(store, seq)
    const pick = () => openDialog(store, (onClose) => <PassagePicker {...{ store, seq, onClose }} />)
    return [
      role === 'assistant' && actionOf(t, 'pick', 'edit', pick),
      !!kept && actionOf(t, 'resume', 'edit', () => openRevision(store, kept)),
    ]
  })
}
