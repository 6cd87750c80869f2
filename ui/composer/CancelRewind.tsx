import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { useState } from 'react'
import { Icon } from '../core/parts/Icon.tsx'
import { once } from '../core/parts/once.ts'
import type { SessionProps } from '../core/plugin.tsx'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { t } from './strings.ts'

export function CancelRewind({ store }: SessionProps) {
  const shown = useSelect(store, ({ state, writable }) => writable && Boolean(state?.pending))
  const [busy, setBusy] = useState(false)
  if (!shown) return null

  async function cancel() {
    setBusy(true)
    await perform(store, 'cancel')
    setBusy(false)
  }

  return (
    <Button
      variant="outline"
      size="sm"
      className="retcon-cancel"
      aria-label={t('cancelRewind')}
      onClick={busy ? undefined : once(cancel)}
    >
      <Icon name="close" />
      <span>{t('cancelRewind')}</span>
    </Button>
  )
}
