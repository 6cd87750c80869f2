import { Button, Menu, type MenuItem } from '@deepseek-ai/dsh-client-ui-primitives'
import { type MouseEvent, useLayoutEffect, useState } from 'react'
import type { Action } from '../actions.ts'
import { t } from '../strings.ts'
import { Icon } from './Icon.tsx'
import { IconButton } from './IconButton.tsx'

/** An action as a row of DSH's menu. Its hint is no part of its name. */
const menuItemOf = ({ icon, label, hint }: Action, index: number): MenuItem => ({
  id: String(index),
  icon: <Icon name={icon} />,
  label: (
    <>
      {label}
      {hint && <small aria-hidden>{hint}</small>}
    </>
  ),
})

export const menuItemsOf = (actions: Action[]): MenuItem[] =>
  actions.flatMap((action, index) => [
    ...(action.startsGroup ? [{ type: 'separator' as const, id: `before ${index}` }] : []),
    menuItemOf(action, index),
  ])

/**
 * The menu gives the focus back in a microtask, and what opens is to return it there too. A timer would wait behind the
 * keys that are typed for what opens, and lose them.
 */
export const afterMenu = (run: () => unknown): void => queueMicrotask(() => queueMicrotask(run))

/** `actions` is asked when the menu opens. With `label` its button shows that text instead of an icon. */
export function MoreActions({ actions, label }: { actions(): Action[]; label?: string }) {
  const [side, setSide] = useState<'top' | 'bottom'>()
  const open = side !== undefined
  const listed = open ? actions() : []
  const close = () => setSide(undefined)
  // DSH's menu is invisible until it has found its place, and can take the focus only then.
  const [placed, setPlaced] = useState(false)
  useLayoutEffect(() => setPlaced(open), [open])

  function onClick({ currentTarget }: MouseEvent): void {
    const low = currentTarget.getBoundingClientRect().top > innerHeight / 2
    setSide(open ? undefined : low ? 'top' : 'bottom')
  }

  const opener = { 'aria-haspopup': 'menu' as const, 'aria-expanded': open, onClick }
  const button = label ? (
    <Button size="sm" {...opener}>
      {label}
    </Button>
  ) : (
    <IconButton icon="more" label={t('moreActions')} {...opener} />
  )
  return (
    <Menu
      {...{ open, side }}
      portal
      autoFocus={placed}
      listClassName="retcon-menu"
      anchor={button}
      items={menuItemsOf(listed)}
      onClose={close}
      onSelect={(id) => {
        close()
        afterMenu(() => listed[Number(id)]?.run())
      }}
    />
  )
}
