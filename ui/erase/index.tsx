import { actionOf } from '../core/actions.ts'
import { openDialog } from '../core/dialogs.tsx'
import type { Plugin } from '../core/plugin.tsx'
import { SLOTS } from '../dsh/names.ts'
import { Erase } from './Erase.tsx'
import css from './erase.css'
import { followErasures } from './erasing.ts'
import { Outcome } from './Outcome.tsx'
import { t } from './strings.ts'

export function registerErase(plugin: Plugin): void {
  plugin.addStyle(css)
  followErasures(plugin.ctx)
  plugin.mount(SLOTS.dock, { id: 'retcon-erasure' }, Outcome)
  plugin.offer('header', ({ store, query = '' }) => [
    actionOf(t, 'erase', 'delete', () => openDialog(store, (onClose) => <Erase {...{ query, onClose }} />)),
  ])
}
