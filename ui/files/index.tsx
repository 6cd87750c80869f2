import { useEffect } from 'react'
import type { Restored } from '../../api/files/contract.ts'
import { type Action, actionOf } from '../core/actions.ts'
import { openDialog } from '../core/dialogs.tsx'
import { startsTurn } from '../core/files/choice.ts'
import { followRestore } from '../core/files/restoring.ts'
import { t } from '../core/files/strings.ts'
import type { Plugin, SessionProps } from '../core/plugin.tsx'
import type { Store, Writing } from '../core/store.ts'
import { SLOTS } from '../dsh/names.ts'
import { ChangesDialog } from './ChangesDialog.tsx'
import { FilesDialog, LeftDialog } from './FilesDialog.tsx'

function showLeft(store: Store, outcome: Restored, { route, input }: Writing): void {
  const node = route === 'files' && 'node' in input && typeof input.node === 'string' ? input.node : undefined
  openDialog(store, (onClose) => <LeftDialog {...{ store, node, outcome, onClose }} canForce={!startsTurn(route)} />)
}

function Restores({ store }: SessionProps) {
  useEffect(() => store.writing.subscribe(() => followRestore(store, showLeft)), [store])
  return null
}

const restoreFiles = (store: Store, node?: string, isBehind?: boolean): Action => ({
  icon: 'restore',
  label: t(isBehind ? 'catchUp' : 'restoreFiles'),
  run: () => openDialog(store, (onClose) => <FilesDialog {...{ store, node, isBehind, onClose }} />),
})

export function registerFiles(plugin: Plugin): void {
  plugin.mount(SLOTS.dock, { id: 'retcon-files' }, Restores)
  plugin.offer('banner', ({ store }) => {
    const files = store.getSnapshot().state?.files
    return [!!files?.changed && restoreFiles(store, undefined, files.isBehind)]
  })
  plugin.offer('turn', ({ store, start, target, anyFiles }) => [
    actionOf(t, 'changes', 'compare', () =>
      openDialog(store, (onClose) => <ChangesDialog {...{ store, target, onClose }} />),
    ),
    anyFiles && restoreFiles(store, start),
  ])
}
