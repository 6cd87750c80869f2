import { openDialog } from '../core/dialogs.tsx'
import type { Plugin } from '../core/plugin.tsx'
import { Substitute } from './Substitute.tsx'
import { t } from './strings.ts'

export function registerReplace(plugin: Plugin): void {
  plugin.offer('header', ({ store, query = '' }) => [
    store.getSnapshot().writable && {
      icon: 'search',
      label: t('substitute'),
      hint: t('substituteHint'),
      run: () => openDialog(store, (onClose) => <Substitute {...{ store, query, onClose }} />),
    },
  ])
}
