import type { RefObject } from 'react'
import type { ContextView } from '../../api/contract.ts'
import { actionOf, actionsAt } from '../core/actions.ts'
import { openDialog } from '../core/dialogs.tsx'
import { MoreActions } from '../core/parts/MoreActions.tsx'
import { SearchBox } from '../core/parts/Search.tsx'
import { TextButton } from '../core/parts/TextButton.tsx'
import type { Store } from '../core/store.ts'
import { count } from '../core/strings.ts'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { ClearResults } from './ClearResults.tsx'
import type { Section } from './rows.ts'
import { t } from './strings.ts'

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
  listRef: RefObject<HTMLElement>
  onChange(filter: Filter): void
}

export function Toolbar({ store, view, filter, listRef, onChange }: Props) {
  const state = useSelect(store, ({ state, writable }) => (writable ? state : null))
  const lists = { messages: view.entries, removed: view.removed, operations: view.operations }
  const change = (part: Partial<Filter>) => onChange({ ...filter, ...part })
  const undo = () => perform(store, 'undo', { operationId: state?.lastOperation?.id })
  const clear = actionOf(t, 'clear', 'delete', () =>
    openDialog(store, (onClose) => <ClearResults {...{ store, onClose }} />),
  )

  return (
    <div className="retcon-toolbar">
      <div>
        {(['messages', 'removed', 'operations'] as const).map((section) => (
          <TextButton
            key={section}
            label={`${t(section)} ${count(lists[section].length)}`}
            pressed={section === filter.section}
            run={() => change({ section })}
          />
        ))}
      </div>
      <div>
        <SearchBox query={filter.query} onChange={(query) => change({ query })} listRef={listRef} />
        {filter.section === 'messages' && (
          <TextButton label={t('bySize')} pressed={filter.bySize} run={() => change({ bySize: !filter.bySize })} />
        )}
      </div>
      <div>
        <TextButton label={t('undo')} disabled={!state?.canUndo} run={undo} />
        <TextButton label={t('redo')} disabled={!state?.canRedo} run={() => perform(store, 'redo')} />
        <MoreActions
          actions={() => [...(state ? [clear] : []), ...actionsAt('header', { store, query: filter.query })]}
        />
      </div>
    </div>
  )
}
