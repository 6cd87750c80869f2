import { Menu, type MenuItem, type MenuProps } from '@deepseek-ai/dsh-client-ui-primitives'
import { Children, cloneElement, type FC, isValidElement, type ReactElement, type ReactNode } from 'react'

/**
 * DSH's entry with the session's menu, and `items` before its own. That menu has no slot, so the entry is rendered as
 * a part of the calling component, and its menu is given other props.
 */
export function withMenuItems<Props>(
  Entry: FC<Props>,
  props: Props,
  items: MenuItem[],
  onSelect: (id: string) => void,
) {
  const { children } = (Entry(props) as ReactElement<{ children: ReactNode }>).props
  const parts = Children.toArray(children)
  const menu = parts.find((part) => isValidElement(part) && part.type === Menu) as ReactElement<MenuProps>
  const extended = cloneElement(menu, {
    items: [...items, { type: 'separator', id: 'retcon' }, ...menu.props.items],
    listClassName: 'retcon-menu',
    onSelect(id) {
      if (!items.some((item) => item.id === id)) return menu.props.onSelect(id)
      menu.props.onClose()
      onSelect(id)
    },
  })
  return parts.map((part) => (part === menu ? extended : part))
}
