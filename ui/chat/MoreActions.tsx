import { Menu } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, useRef, useState } from 'react'
import { Icon } from '../shared/Icon.tsx'
import { IconButton } from '../shared/IconButton.tsx'
import { t } from '../strings.ts'
import type { Action } from './actions.tsx'

const itemsOf = (menu: Element | null) => [...(menu?.querySelectorAll<HTMLElement>('[role="menuitem"]') ?? [])]

/** DSH's menu neither takes the focus nor follows the arrow keys, and it stays invisible until it has measured itself. */
function focusFirst(label: HTMLElement | null): void {
  if (label) queueMicrotask(() => label.closest('button')?.focus({ preventScroll: true }))
}

export function MoreActions({ actions }: { actions: Action[] }) {
  const [open, setOpen] = useState(false)
  const root = useRef<HTMLSpanElement>(null)

  function close(): void {
    setOpen(false)
    root.current?.querySelector('button')?.focus({ preventScroll: true })
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!open || event.defaultPrevented) return
    const items = itemsOf((event.target as Element).closest('[role="menu"]'))
    const at = items.indexOf(event.target as HTMLElement)
    const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key]
    if (next !== undefined) items.at(next)?.focus()
    else if (event.key === 'Escape' || event.key === 'Tab') close()
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the menu's items
    <span ref={root} className="retcon-more" onKeyDown={onKeyDown}>
      <Menu
        open={open}
        portal
        dense
        anchor={
          <IconButton
            icon="more"
            label={t('moreActions')}
            aria-haspopup="menu"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          />
        }
        items={(open ? actions : []).map(({ icon, label }, index) => ({
          id: String(index),
          label: <span ref={index === 0 ? focusFirst : undefined}>{label}</span>,
          icon: <Icon name={icon} />,
        }))}
        onClose={() => setOpen(false)}
        onSelect={(id) => {
          close()
          actions[Number(id)]?.run()
        }}
      />
    </span>
  )
}

/** For rows that have no strip of buttons. It takes no room in the row. */
export function Gutter({ actions }: { actions: Action[] }) {
  return (
    <div className="retcon-gutter">
      <MoreActions actions={actions} />
    </div>
  )
}
