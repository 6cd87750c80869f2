import { useState } from 'react'
import type { Effects } from '../../api/contract.ts'
import type { SessionProps } from '../plugin.tsx'
import { Icon } from '../shared/Icon.tsx'
import { useSelect } from '../shared/use.ts'
import { t } from './strings.ts'
import { useRefill } from './useRefill.ts'

const FILES_SHOWN = 3

function Kept({ effects }: { effects: Effects }) {
  const [all, setAll] = useState(false)
  const { files } = effects
  const more = files.length - FILES_SHOWN
  const kept = (['goal', 'planMode', 'permissions'] as const).filter((name) => effects[name]).map((name) => t(name))
  if (files.length > 0) kept.push(t('files', { names: (all ? files : files.slice(0, FILES_SHOWN)).join(t('comma')) }))
  if (kept.length === 0) return null
  return (
    <p>
      {t('kept', { list: kept.join(t('comma')) })}{' '}
      {more > 0 && (
        <button type="button" className="retcon-link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t('fewerFiles') : t('moreFiles', { n: more })}
        </button>
      )}
    </p>
  )
}

export function Banner(props: SessionProps) {
  const draftAside = useRefill(props)
  const pending = useSelect(props.store, ({ state }) => state?.pending)
  if (!pending) return null
  const { turns, messages } = pending.cut
  return (
    <div className="retcon-banner" role="status">
      <Icon name="rewind" />
      <div>
        <p>
          <b>
            {t('cut', {
              turns: t(turns === 1 ? 'turn' : 'turns', { n: turns }),
              messages: t(messages === 1 ? 'message' : 'messages', { n: messages }),
            })}
          </b>{' '}
          {t(draftAside ? 'draftAside' : 'goOn')}
        </p>
        <Kept effects={pending.effects} />
      </div>
    </div>
  )
}
