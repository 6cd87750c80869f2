import { useState } from 'react'
import type { MessageDetail } from '../../api/contract.ts'
import { Dialog } from '../core/parts/Dialog.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import { useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { openRevision } from './Revision.tsx'
import { t } from './strings.ts'

/** The chat's text cannot be selected with the keyboard, and that of a field can. */
export function PassagePicker({ store, seq, onClose }: { store: Store; seq: number; onClose(): void }) {
  const { answer } = useRead(() => store.read<MessageDetail>('message', { seq }), [seq])
  const [selected, select] = useState({ before: '', passage: '' })

  function revise(): void {
    onClose()
    openRevision(store, { seq, ...selected })
  }

  const footer = <TextButton variant="primary" label={t('revise')} disabled={!selected.passage} run={revise} />
  return (
    answer && (
      <Dialog title={t('pick')} size="wide" footer={footer} onClose={onClose}>
        <p>{t('pickHelp')}</p>
        <ErrorLine answer={answer} />
        {answer.ok && (
          <div className="retcon-editor">
            {/* A read-only field would have no caret. */}
            <textarea
              data-modal-autofocus
              aria-label={t('messageText')}
              inputMode="none"
              spellCheck={false}
              value={answer.reply}
              onChange={() => undefined}
              onSelect={({ currentTarget: { value, selectionStart, selectionEnd } }) =>
                select({
                  before: value.slice(0, selectionStart),
                  passage: value.slice(selectionStart, selectionEnd).trim(),
                })
              }
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return
                event.preventDefault()
                if (selected.passage) revise()
              }}
            />
          </div>
        )}
      </Dialog>
    )
  )
}
