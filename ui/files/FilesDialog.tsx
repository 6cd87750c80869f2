import { useCallback, useState } from 'react'
import type { FilesPreview } from '../../api/files/contract.ts'
import { choiceOf, type Toggled } from '../core/files/choice.ts'
import { FilePicker } from '../core/files/FilePicker.tsx'
import { Progress } from '../core/files/Progress.tsx'
import { t } from '../core/files/strings.ts'
import { Dialog } from '../core/parts/Dialog.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import { useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { t as common } from '../core/strings.ts'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'

/** The files that would go back to how they were just before `seq`, or else to the head. */
export function FilesDialog({ store, seq, onClose }: { store: Store; seq?: number; onClose(): void }) {
  const revision = useSelect(store, ({ state }) => state?.revision)
  const stopsWork = useSelect(store, ({ state }) => state?.parked.some(({ running }) => running))
  const [toggled, setToggled] = useState<Toggled>(new Set())
  const [busy, setBusy] = useState(false)
  const read = useCallback((path = '') => store.read<FilesPreview>('files', { seq: seq ?? '', path }), [store, seq])
  const { answer: preview, fresh } = useRead(read, [read, revision])
  const choice = choiceOf(preview?.ok ? preview.files : [], toggled)
  const n = choice.paths.length

  async function restore(): Promise<void> {
    setBusy(true)
    const { ok } = await perform(store, 'files', { seq, ...choice, ifRevision: revision })
    if (ok) onClose()
    else setBusy(false)
  }

  const footer = (
    <>
      {busy ? <Progress store={store} /> : <TextButton variant="outline" label={common('cancel')} run={onClose} />}
      <TextButton
        variant="primary"
        label={t(n === 1 ? 'restoreOne' : 'restoreMany', { n })}
        disabled={busy || !fresh || n === 0}
        run={restore}
      />
    </>
  )
  return (
    <Dialog title={t('restoreFiles')} size="wide" footer={footer} onClose={onClose}>
      <p>{t(seq === undefined ? 'toHead' : 'toTarget')}</p>
      {!preview && <p role="status">{t('loading')}</p>}
      {preview?.ok && preview.files.length === 0 && <p role="status">{t('nothing')}</p>}
      {preview?.ok && <FilePicker {...{ preview, toggled }} readDiff={read} disabled={busy} onChange={setToggled} />}
      {stopsWork && <p>{t('stopsWork')}</p>}
      <ErrorLine answer={preview} />
    </Dialog>
  )
}
