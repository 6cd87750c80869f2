import { Checkbox } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { Answer } from '../../../api/contract.ts'
import type { DialogProps } from '../dialogs.tsx'
import { hasFilesDue } from '../files/choice.ts'
import { PlainList } from '../files/FilePicker.tsx'
import { outlookOf, paragraphOf } from '../outlook.ts'
import { PAUSE, useRead } from '../read.ts'
import { t } from '../strings.ts'
import { useSelect } from '../use.ts'
import { type Write, write } from '../write.tsx'
import { Confirm, Dialog } from './Dialog.tsx'
import { ErrorLine } from './TextButton.tsx'

interface Props extends DialogProps {
  title: string
  /** Absent while there is nothing to start. */
  run: Write | undefined
  /** The least number of model calls that the run makes. */
  calls: number
  onStart?(): void
  children: ReactNode
}

/** Sets up a run of attempts, and says what it will cost, hide and do to the files before it starts. */
export function RunDialog({ store, title, run, calls, onStart, onClose, children }: Props) {
  const preview = () => run && store.preview(run[0], { ...run[1], withoutImages: true })
  const { answer: tried } = useRead(preview, [JSON.stringify(run)], PAUSE)
  const [answer, setAnswer] = useState<Answer<object> | 'starting'>()

  const [files, setFiles] = useState(true)
  const isTry = run !== undefined && 'tries' in run[1]
  const canRestore = useSelect(store, ({ state }) => !state?.files.unavailable)
  const due = tried?.ok && hasFilesDue(tried.preview) ? tried.preview.files.filter(({ kept }) => !kept) : []
  // A try leaves files for the next, even where the turn has changed none so far.
  const offersFiles = canRestore && (isTry || due.length > 0)

  async function start([route, input]: Write): Promise<void> {
    setAnswer('starting')
    const asked = offersFiles ? { ...input, files } : input
    const answer = await write(store, route, asked, { previewed: true, verb: title })
    setAnswer(answer)
    if (!answer.ok) return
    onStart?.()
    onClose()
  }

  const isReady = run && answer !== 'starting'
  const footer = <Confirm label={t('start')} disabled={!isReady} run={() => run && start(run)} onCancel={onClose} />
  return (
    <Dialog size="wide" {...{ title, footer, onClose }}>
      {children}
      {offersFiles && <Checkbox label={t(isTry ? 'sameFiles' : 'filesFirst')} checked={files} onChange={setFiles} />}
      {files && due.length > 0 && <PlainList files={due} />}
      <p role="status">
        {paragraphOf(
          run && t(calls === 1 ? 'modelCall' : 'modelCalls', { n: calls }),
          tried?.ok && outlookOf({ ...tried.preview, tokens: 0 }),
        )}
      </p>
      <ErrorLine answer={typeof answer === 'object' ? answer : tried} />
    </Dialog>
  )
}
