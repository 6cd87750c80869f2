import { Menu, type MenuItem } from '@deepseek-ai/dsh-client-ui-primitives'
import { useLayoutEffect, useState } from 'react'
import type { Action } from '../actions.ts'
import { t } from '../strings.ts'
import { Icon } from './Icon.tsx'
import { IconButton } from './IconButton.tsx'

/** An action as a row of DSH's menu. Its hint is no part of its name. */
export const menuItemOf = ({ icon, label, hint }: Action): MenuItem => ({
  id: label,
  icon: <Icon name={icon} />,
  label: (
    <>
      {label}
      {hint && <small aria-hidden>{hint}</small>}
    </>
  ),
})

/** `actions` is asked when the menu opens. */
export function MoreActions({ actions }: { actions(): Action[] }) {
  const [side, setSide] = useState<'top' | 'bottom'>()
  const open = side !== undefined
  const listed = open ? actions() : []
  const close = () => setSide(undefined)
  // DSH's menu is invisible until it has found its place, and can take the focus only then.
  const [placed, setPlaced] = useState(false)
  useLayoutEffect(() => setPlaced(open), [open])

  const button = (
    <IconButton
      icon="more"
      label={t('moreActions')}
      aria-haspopup="menu"
      aria-expanded={open}
      onClick={({ currentTarget }) => {
        const low = currentTarget.getBoundingClientRect().top > innerHeight / 2
        setSide(open ? undefined : low ? 'top' : 'bottom')
      }}
    />
  )
  return (
    <Menu
      {...{ open, side }}
      portal
      autoFocus={placed}
      listClassName="retcon-menu"
      anchor={button}
      items={listed.map(menuItemOf)}
      onClose={close}
      onSelect={(id) => {
        close()
        // By then the menu has given the focus back, so that what opens can return it there too.
        setTimeout(() => listed.find(({ label }) => label === id)?.run())
      }}
    />
  )
}
