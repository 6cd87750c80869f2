import { openDialog } from '../core/dialogs.tsx'
import type { Plugin } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { openSession } from '../dsh/view.ts'
import { ExportDialog } from './ExportDialog.tsx'
import { t } from './strings.ts'

async function copy({ ctx }: Plugin, store: Store): Promise<void> {
  const answer = await store.call<{ sessionId: string }>('copy')
  if (answer.ok) await openSession(ctx, answer.sessionId)
  else store.fail(answer.error)
}

export function registerExport(plugin: Plugin): void {
  plugin.offer('header', ({ store }) => [
    {
      icon: 'download',
      label: t('export'),
      hint: t('exportHint'),
      run: () => openDialog(store, (onClose) => <ExportDialog {...{ store, onClose }} />),
    },
    { icon: 'copy', label: t('copy'), hint: t('copyHint'), run: () => copy(plugin, store) },
  ])
}
