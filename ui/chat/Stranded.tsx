import { draftKeyOf } from '../core/edit.ts'
import { recall } from '../core/kept.ts'
import { MessageEditor } from '../core/parts/MessageEditor.tsx'
import type { Store } from '../core/store.ts'
import { useValue } from '../core/use.ts'
import { isGone } from '../core/visibility.ts'
import { panelsOf, setPanel } from './panels.ts'
import { t } from './strings.ts'

const PARTS = ['reply', 'thinking'] as const

/** An editor with unsaved text outlives its row: when the message goes, it moves here, above the composer. */
export function Stranded({ store }: { store: Store }) {
  const open = useValue(panelsOf(store))
  const snapshot = useValue(store)
  return Object.entries(open).flatMap(([key, panels]) => {
    const seq = Number(key)
    const typedIn = PARTS.filter((part) => panels.includes(part) && recall(draftKeyOf(store, seq, part)))
    return (isGone(snapshot, seq) ? typedIn : []).map((part) => (
      <MessageEditor
        key={`${seq} ${part}`}
        {...{ store, seq, part }}
        initial=""
        caption={t('stranded')}
        onClose={() => setPanel(store, seq, part, false)}
      />
    ))
  })
}
