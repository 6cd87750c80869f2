import { useEffect } from 'react'
import type { Restored } from '../../api/files/contract.ts'
import type { Action } from '../core/actions.ts'
import { openDialog } from '../core/dialogs.tsx'
import { FileSummary } from '../core/files/FileSummary.tsx'
import { followRestore } from '../core/files/restoring.ts'
import { t } from '../core/files/strings.ts'
import { Dialog } from '../core/parts/Dialog.tsx'
import type { Plugin, SessionProps } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { SLOTS } from '../dsh/names.ts'
import { FilesDialog } from './FilesDialog.tsx'

function showSkipped(store: Store, { restored, skipped }: Restored): void {
  openDialog(store, (close) => (
    <Dialog title={t('skipped')} size="wide" onClose={close}>
      <p>{t('skippedHelp', { n: restored.length })}</p>
      <div className="retcon-restore">
        <FileSummary files={skipped} />
      </div>
    </Dialog>
  ))
}

function Restores({ store }: SessionProps) {
  useEffect(() => store.writing.subscribe(() => followRestore(store, (left) => showSkipped(store, left))), [store])
  return null
}

const restoreFiles = (store: Store, seq?: number): Action => ({
  icon: 'restore',
  label: t('restoreFiles'),
  run: () => openDialog(store, (onClose) => <FilesDialog {...{ store, seq, onClose }} />),
})

export function registerFiles(plugin: Plugin): void {
  plugin.mount(SLOTS.dock, { id: 'retcon-files' }, Restores)
  plugin.offer('banner', ({ store }) => [!!store.getSnapshot().state?.files.changed && restoreFiles(store)])
  plugin.offer('turn', ({ store, seq, inHistory, anyFiles }) => [inHistory && anyFiles && restoreFiles(store, seq)])
}
