import { Checkbox } from '@deepseek-ai/dsh-client-ui-primitives'
import { useState } from 'react'
import type { Answer, Exported } from '../../api/contract.ts'
import { together } from '../core/cell.ts'
import type { DialogProps } from '../core/dialogs.tsx'
import { Dialog } from '../core/parts/Dialog.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import { t } from './strings.ts'

interface Props extends DialogProps {
  /** DSH's own export, if that is what the user asked for. */
  downloadLog?(): unknown
}

export function ExportDialog({ store, downloadLog, onClose }: Props) {
  const [prose, setProse] = useState(false)
  const [busy, setBusy] = useState(false)
  const [answer, setAnswer] = useState<Answer<Exported>>()

  async function download(format: 'markdown' | 'json'): Promise<void> {
    setBusy(true)
    const answer = await store.read<Exported>('export', { format, prose: Number(prose) })
    setBusy(false)
    if (!answer.ok) return setAnswer(answer)
    const href = URL.createObjectURL(new Blob([answer.text]))
    // Not the title, which can be made from text that has been removed.
    const download = `${store.sessionId}.${format === 'json' ? format : 'md'}`
    Object.assign(document.createElement('a'), { href, download }).click()
    URL.revokeObjectURL(href)
    if (answer.summaries > 0) store.inform(t('leftOut'))
    onClose()
  }

  const exportAs = (format: 'markdown' | 'json', name: string) => ({
    label: t('exportAs', { format: name }),
    disabled: busy,
    run: () => download(format),
  })
  const footer = (
    <>
      <TextButton variant="outline" {...exportAs('json', 'JSON')} />
      <TextButton variant="primary" autoFocus {...exportAs('markdown', 'Markdown')} />
    </>
  )
  return (
    <Dialog title={t('export')} footer={footer} onClose={onClose}>
      <p>{t('exportHelp')}</p>
      <Checkbox label={t('prose')} checked={prose} onChange={setProse} />
      {downloadLog && (
        <p>
          <TextButton variant="outline" label={t('wholeLog')} run={together(onClose, downloadLog)} />
        </p>
      )}
      <ErrorLine answer={answer} />
    </Dialog>
  )
}
