import type { Plugin } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { openSession } from '../dsh/view.ts'
import { t } from './strings.ts'

async function download(store: Store, format: 'markdown' | 'json'): Promise<void> {
  const answer = await store.read<{ text: string }>('export', { format })
  if (!answer.ok) return store.fail(answer.error)
  const href = URL.createObjectURL(new Blob([answer.text]))
  // Not the title, which can be made from text that has been removed.
  const download = `${store.sessionId}.${format === 'json' ? format : 'md'}`
  Object.assign(document.createElement('a'), { href, download }).click()
  URL.revokeObjectURL(href)
}

async function copy({ ctx }: Plugin, store: Store): Promise<void> {
  const answer = await store.call<{ sessionId: string }>('copy')
  if (answer.ok) await openSession(ctx, answer.sessionId)
  else store.fail(answer.error)
}

export function registerExport(plugin: Plugin): void {
  plugin.offer('header', ({ store }) => [
    {
      icon: 'download',
      label: t('exportAs', { format: 'Markdown' }),
      hint: t('exportHint'),
      run: () => download(store, 'markdown'),
    },
    {
      icon: 'download',
      label: t('exportAs', { format: 'JSON' }),
      hint: t('exportHint'),
      run: () => download(store, 'json'),
    },
    { icon: 'copy', label: t('copy'), hint: t('copyHint'), run: () => copy(plugin, store) },
  ])
}
