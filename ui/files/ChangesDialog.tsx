import { useState } from 'react'
import type { TurnSubject } from '../core/actions.ts'
import { Changes } from '../core/files/Changes.tsx'
import { t } from '../core/files/strings.ts'
import { Choice } from '../core/parts/Choice.tsx'
import { Dialog } from '../core/parts/Dialog.tsx'
import type { Store } from '../core/store.ts'

interface Props {
  store: Store
  target: TurnSubject['target']
  onClose(): void
}

export function ChangesDialog({ store, target, onClose }: Props) {
  const [scope, setScope] = useState<'turn' | 'path'>('turn')
  return (
    <Dialog title={t('changes')} size="wide" onClose={onClose}>
      <div>
        <Choice
          label={t('scope')}
          value={scope}
          options={[
            ['turn', t('thisTurn')],
            ['path', t('wholePath')],
          ]}
          onChange={setScope}
        />
      </div>
      <Changes store={store} target={scope === 'turn' ? target : undefined} />
    </Dialog>
  )
}
