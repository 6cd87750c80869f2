import { useState } from 'react'
import type { TurnDialogProps } from '../core/actions.ts'
import { Changes } from '../core/files/Changes.tsx'
import { t } from '../core/files/strings.ts'
import { Choice } from '../core/parts/Choice.tsx'
import { Dialog } from '../core/parts/Dialog.tsx'

export function ChangesDialog({ store, target, onClose }: TurnDialogProps) {
  const [scope, setScope] = useState<'turn' | 'path'>('turn')
  return (
    <Dialog title={t('changes')} size="wide" onClose={onClose}>
      <div>
        <Choice
          label={t('scope')}
          value={scope}
          options={{ turn: t('thisTurn'), path: t('wholePath') }}
          onChange={setScope}
        />
      </div>
      <Changes store={store} target={scope === 'turn' ? target : undefined} />
    </Dialog>
  )
}
