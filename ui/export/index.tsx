import { actionOf } from '../core/actions.ts'
import { openDialog } from '../core/dialogs.tsx'
import type { Plugin } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { interceptLogDownload } from '../dsh/log-download.ts'
import { openSession } from '../dsh/view.ts'
import { ExportDialog } from './ExportDialog.tsx'
import { t } from './strings.ts'

async function copy(plugin: Plugin, store: Store): Promise<void> {
  const answer = await store.call<{ sessionId: string; summaries: number }>('copy')
  if (!answer.ok) return store.fail(answer.error)
  await openSession(plugin.ctx, answer.sessionId)
  if (answer.summaries > 0) plugin.storeOf(answer.sessionId).inform(t('leftOut'))
}

/** Until the host has answered, a session counts as changed unless DSH's signal says otherwise. */
function isChanged(store: Store): boolean {
  const { state, settled } = store.getSnapshot()
  return !settled || (state !== null && (state.revision > 0 || state.problems.length > 0))
}

const openExport = (store: Store, downloadLog?: () => unknown) =>
  openDialog(store, (onClose) => <ExportDialog {...{ store, onClose, downloadLog }} />)

export function registerExport(plugin: Plugin): void {
  interceptLogDownload(plugin.ctx, (sessionId, downloadLog) => {
    const store = plugin.storeOf(sessionId)
    return isChanged(store) ? openExport(store, downloadLog) : downloadLog()
  })
  plugin.offer('header', ({ store }) => [
    actionOf(t, 'export', 'download', () => openExport(store)),
    actionOf(t, 'copy', 'copy', () => copy(plugin, store)),
  ])
}
