import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ContextView } from '../../api/contract.ts'
import { t as chat } from '../chat/strings.ts'
import { useSelect } from '../shared/use.ts'
import type { Store } from '../store.ts'
import type { Section } from './items.ts'
import { count, t } from './strings.ts'

export interface Filter {
  section: Section
  query: string
  bySize: boolean
}

export const UNFILTERED: Filter = { section: 'messages', query: '', bySize: false }

interface Props {
  store: Store
  view: ContextView
  filter: Filter
  onChange(filter: Filter): void
}

export function Toolbar({ store, view, filter, onChange }: Props) {
  const state = useSelect(store, ({ state, writable }) => (writable ? state : null))
  const lists = { messages: view.entries, removed: view.removed, operations: view.operations }

  // Not `disabled`, which would drop the keyboard's focus at the last undo.
  const step = (route: 'undo' | 'redo', possible?: boolean, input?: object) => (
    <Button size="sm" aria-disabled={!possible} onClick={() => possible && store.perform(route, input)}>
      {chat(route)}
    </Button>
  )

  return (
    <div className="retcon-toolbar">
      <div>
        {(['messages', 'removed', 'operations'] as const).map((section) => (
          <Button
            key={section}
            size="sm"
            aria-pressed={section === filter.section}
            onClick={() => onChange({ ...filter, section })}
          >
            {t(section)} {count(lists[section].length)}
          </Button>
        ))}
      </div>
      <div>
        <Input
          type="search"
          aria-label={t('search')}
          placeholder={t('search')}
          value={filter.query}
          onChange={(event) => onChange({ ...filter, query: event.target.value })}
        />
        {filter.section === 'messages' && (
          <Button
            size="sm"
            aria-pressed={filter.bySize}
            onClick={() => onChange({ ...filter, bySize: !filter.bySize })}
          >
            {t('bySize')}
          </Button>
        )}
        {step('undo', state?.canUndo, { operationId: state?.lastOperation?.id })}
        {step('redo', state?.canRedo)}
      </div>
    </div>
  )
}
