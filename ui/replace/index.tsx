import { actionOf } from '../core/actions.ts'
import { openDialog } from '../core/dialogs.tsx'
import type { Plugin, WrapperProps } from '../core/plugin.tsx'
import { useSelect } from '../core/use.ts'
import { ERROR_ROWS, type ErrorRowProps, errorSeqOf, withErrorMessage } from '../dsh/error-rows.ts'
import { SLOTS } from '../dsh/names.ts'
import { Substitute } from './Substitute.tsx'
import { t } from './strings.ts'

function ErrorRow({ store, Native, props }: WrapperProps<ErrorRowProps>) {
  const message = useSelect(store, ({ state }) => state?.errors.find(({ seq }) => seq === errorSeqOf(props))?.message)
  return <Native {...props} node={message === undefined ? props.node : withErrorMessage(props, message)} />
}

export function registerReplace(plugin: Plugin): void {
  for (const kind of ERROR_ROWS) plugin.wrap(SLOTS.row, kind, ErrorRow)
  plugin.offer('header', ({ store, query = '' }) => {
    const open = () => openDialog(store, (onClose) => <Substitute {...{ store, query, onClose }} />)
    return [store.getSnapshot().writable && actionOf(t, 'substitute', 'search', open)]
  })
}
