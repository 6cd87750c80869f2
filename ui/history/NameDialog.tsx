import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type FormEvent, useState } from 'react'
import type { Answer } from '../../api/contract.ts'
import type { TurnDialogProps } from '../core/actions.ts'
import { Confirm, Dialog } from '../core/parts/Dialog.tsx'
import { ErrorLine } from '../core/parts/TextButton.tsx'
import { write } from '../core/write.tsx'
import { pointAt } from './points.ts'
import { useTree } from './reads.ts'
import { t } from './strings.ts'

export function NameDialog({ store, target, onClose }: TurnDialogProps) {
  const { points } = useTree(store)
  const [typed, type] = useState<string>()
  const [answer, setAnswer] = useState<Answer<object>>()

  async function save(event?: FormEvent): Promise<void> {
    event?.preventDefault()
    const answer = typed === undefined ? undefined : await write(store, 'label', { ...target, name: typed })
    if (answer?.ok === false) setAnswer(answer)
    else onClose()
  }

  const footer = <Confirm label={t('save')} run={() => save()} onCancel={onClose} />
  return (
    <Dialog title={t('name')} footer={footer} onClose={onClose}>
      <p>{t('nameHelp')}</p>
      <form className="retcon-name" onSubmit={save}>
        <Input
          data-modal-autofocus
          aria-label={t('nameField')}
          value={typed ?? pointAt(points, target)?.end.label ?? ''}
          onChange={(event) => type(event.target.value)}
        />
      </form>
      <ErrorLine answer={answer} />
    </Dialog>
  )
}
