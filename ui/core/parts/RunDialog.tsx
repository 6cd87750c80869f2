import { type ReactNode, useState } from 'react'
import type { Answer } from '../../../api/contract.ts'
import { outlookOf } from '../outlook.ts'
import { PAUSE, useRead } from '../read.ts'
import type { Store } from '../store.ts'
import { t } from '../strings.ts'
import { type Write, write } from '../write.tsx'
import { Dialog } from './Dialog.tsx'
import { ErrorLine, TextButton } from './TextButton.tsx'

interface Props {
  store: Store
  title: string
  /** Absent while there is nothing to start. */
  run: Write | undefined
  /** The least number of model calls that the run makes. */
  calls: number
  onStart?(): void
  onClose(): void
  children: ReactNode
}

/** Sets up a run of attempts, and says what it will cost and hide before it starts. */
export function RunDialog({ store, title, run, calls, onStart, onClose, children }: Props) {
  const { answer: tried } = useRead(
    () => run && store.preview(run[0], { ...run[1], withoutImages: true }),
    [JSON.stringify(run)],
    PAUSE,
  )
  const [answer, setAnswer] = useState<Answer<object> | 'starting'>()

  async function start([route, input]: Write): Promise<void> {
    setAnswer('starting')
    const answer = await write(store, route, input, { previewed: true, verb: title })
    setAnswer(answer)
    if (!answer.ok) return
    onStart?.()
    onClose()
  }

  const footer = (
    <>
      <TextButton variant="outline" label={t('cancel')} run={onClose} />
      <TextButton
        variant="primary"
        label={t('start')}
        disabled={!run || answer === 'starting'}
        run={() => run && start(run)}
      />
    </>
  )
  return (
    <Dialog size="wide" {...{ title, footer, onClose }}>
      {children}
      <p role="status">
        {run && t(calls === 1 ? 'modelCall' : 'modelCalls', { n: calls })}{' '}
        {tried?.ok && outlookOf({ ...tried.preview, tokens: 0 })}
      </p>
      <ErrorLine answer={typeof answer === 'object' ? answer : tried} />
    </Dialog>
  )
}
