import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { useState } from 'react'
import type { Preview } from '../../api/contract.ts'
import type { DialogProps } from '../core/dialogs.tsx'
import { Confirm, Dialog } from '../core/parts/Dialog.tsx'
import { ErrorLine } from '../core/parts/TextButton.tsx'
import { PAUSE, useRead } from '../core/read.ts'
import { count } from '../core/strings.ts'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { t } from './strings.ts'

export function ClearResults({ store, onClose }: DialogProps) {
  const revision = useSelect(store, ({ state }) => state?.revision)
  const [typed, type] = useState({ keepLast: '3', minTokens: '200' })
  // An empty field must not count as 0, which would clear the most.
  const input = { keepLast: Number.parseFloat(typed.keepLast), minTokens: Number.parseFloat(typed.minTokens) }
  const valid = Object.values(input).every((value) => Number.isInteger(value) && value >= 0)
  const ask = () =>
    valid ? store.call<{ count: number; preview: Preview }>('clear-results', { ...input, dryRun: true }) : undefined
  const { answer, fresh } = useRead(ask, [typed, revision], PAUSE)
  const cleared = answer?.ok ? answer.count : 0

  function clear() {
    onClose()
    void perform(store, 'clear-results', input)
  }

  const footer = (
    <>
      <p role="status">
        {answer?.ok &&
          (cleared ? t('clears', { n: count(cleared), tokens: count(-answer.preview.tokens) }) : t('clearsNone'))}
      </p>
      <Confirm label={t('clearNow')} disabled={!fresh || !cleared} run={clear} onCancel={onClose} />
    </>
  )
  return (
    <Dialog footer={footer} title={t('clear')} onClose={onClose}>
      <div className="retcon-browser retcon-form">
        <p>{t('clearHelp')}</p>
        {(['keepLast', 'minTokens'] as const).map((name) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: Input holds one
          <label key={name}>
            {t(name)}
            <Input
              type="number"
              min={0}
              data-modal-autofocus
              value={typed[name]}
              onChange={(event) => type({ ...typed, [name]: event.target.value })}
            />
          </label>
        ))}
        <ErrorLine answer={valid ? answer : { ok: false, error: t('wholeNumbers') }} />
      </div>
    </Dialog>
  )
}
