import { type ReactNode, useCallback, useState } from 'react'
import type { Answer } from '../../api/contract.ts'
import type { FilesPreview, Restored } from '../../api/files/contract.ts'
import { type DialogProps, dialogsOf } from '../core/dialogs.tsx'
import { choiceOf, type Toggled } from '../core/files/choice.ts'
import { FilePicker, PlainList, Stops } from '../core/files/FilePicker.tsx'
import { Progress } from '../core/files/Progress.tsx'
import { t } from '../core/files/strings.ts'
import { Dialog } from '../core/parts/Dialog.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import { useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { t as common } from '../core/strings.ts'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'

interface Props extends DialogProps {
  /** The files go to just before this node, or else to the head. */
  node?: string | undefined
}

interface PickerProps extends Props {
  title: string
  dismiss: string
  /** Undefined while there is nothing to choose from. */
  preview: FilesPreview | undefined
  isCurrent: boolean
  children: ReactNode
}

const useFiles = (store: Store, node: string | undefined): ((path?: string) => Promise<Answer<FilesPreview>>) =>
  useCallback((path = '') => store.read<FilesPreview>('files', { node: node ?? '', path }), [store, node])

function PickerDialog({ store, node, title, dismiss, preview, isCurrent, children, onClose }: PickerProps) {
  const revision = useSelect(store, ({ state }) => state?.revision)
  const [toggled, setToggled] = useState<Toggled>(new Set())
  const [busy, setBusy] = useState(false)
  const readDiff = useFiles(store, node)
  const choice = choiceOf(preview?.files ?? [], toggled)
  const n = choice.paths.length

  async function restore(): Promise<void> {
    setBusy(true)
    const dialogs = dialogsOf(store)
    const open = dialogs.getSnapshot()
    const { ok } = await perform(store, 'files', { node, ...choice, ifRevision: revision })
    if (!ok) return setBusy(false)
    // History, if it lies beneath, would keep the notice and its Undo out of reach.
    dialogs.set(dialogs.getSnapshot().filter((dialog) => !open.includes(dialog)))
    onClose()
  }

  const footer = (
    <>
      {busy ? <Progress store={store} /> : <TextButton variant="outline" label={dismiss} run={onClose} />}
      <TextButton
        variant="primary"
        label={t(n === 1 ? 'restoreOne' : 'restoreMany', { n })}
        disabled={busy || !isCurrent || n === 0}
        run={restore}
      />
    </>
  )
  return (
    <Dialog title={title} size="wide" footer={footer} onClose={onClose}>
      {children}
      {preview && <FilePicker {...{ preview, toggled, readDiff }} disabled={busy} onChange={setToggled} />}
      {preview && <Stops preview={preview} />}
    </Dialog>
  )
}

/** `isBehind`: the files were restored alone to another point, and this brings them back to the head. */
export function FilesDialog({ isBehind, ...props }: Props & { isBehind?: boolean | undefined }) {
  const { store, node } = props
  const revision = useSelect(store, ({ state }) => state?.revision)
  const read = useFiles(store, node)
  const { answer, fresh } = useRead(read, [read, revision])
  const preview = answer?.ok ? answer : undefined
  const title = t(isBehind ? 'catchUp' : 'restoreFiles')
  return (
    <PickerDialog {...props} {...{ title, preview }} dismiss={common('cancel')} isCurrent={fresh}>
      <p>{t(node !== undefined ? 'toTarget' : isBehind ? 'toHeadForwards' : 'toHead')}</p>
      {!answer && <p role="status">{t('loading')}</p>}
      {preview?.files.length === 0 && !preview.incomplete && <p role="status">{t('nothing')}</p>}
      <ErrorLine answer={answer} />
    </PickerDialog>
  )
}

/** What a restore or an undo has left. A conflict can be forced, unless a new turn is at work on the files by now. */
export function LeftDialog({ outcome, canForce, ...props }: Props & { outcome: Restored; canForce: boolean }) {
  const { restored, skipped: files, incomplete = null } = outcome
  const title = t(files.length > 0 ? 'skipped' : 'notAll')
  const summary = <p>{t('skippedHelp', { n: restored.length })}</p>
  if (canForce && files.some(({ status }) => status === 'conflict')) {
    return (
      <PickerDialog {...props} title={title} dismiss={t('close')} preview={{ files, incomplete }} isCurrent>
        {summary}
      </PickerDialog>
    )
  }
  return (
    <Dialog title={title} size="wide" onClose={props.onClose}>
      {summary}
      <PlainList files={files} incomplete={incomplete} />
    </Dialog>
  )
}
