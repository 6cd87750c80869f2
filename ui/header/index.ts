import type { FC } from 'react'
import { actionsAt } from '../core/actions.ts'
import { afterMenu, menuItemsOf } from '../core/parts/MoreActions.tsx'
import type { Plugin, WrapperProps } from '../core/plugin.tsx'
import { useSelect } from '../core/use.ts'
import { withMenuItems } from '../dsh/header-menu.ts'
import { ENTRIES, SLOTS } from '../dsh/names.ts'

function HeaderMenu({ store, Native, props }: WrapperProps<{ sessionId: string }>) {
  useSelect(store, ({ writable }) => writable)
  const actions = actionsAt('header', { store })
  const run = (id: string) => afterMenu(() => actions[Number(id)]?.run())
  return withMenuItems(Native as FC<typeof props>, props, menuItemsOf(actions), run)
}

/** What acts on the whole conversation joins DSH's own menu. Where that is switched off, the Context tab still has it. */
export function registerHeader(plugin: Plugin): void {
  plugin.wrap(SLOTS.header, ENTRIES.headerMenu, HeaderMenu, { optional: true })
}
