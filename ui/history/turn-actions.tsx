/** What can be done with a whole turn, in History and in its prompt's menu. */
import { type Action, actionOf, type Offer } from '../core/actions.ts'
import { openDialog } from '../core/dialogs.tsx'
import type { IconName } from '../core/parts/Icon.tsx'
import { perform, type Write } from '../core/write.tsx'
import { NameDialog } from './NameDialog.tsx'
import { ReplayDialog } from './ReplayDialog.tsx'
import { t } from './strings.ts'

type Name = 'goTo' | 'takeOut' | 'bring' | 'replay' | 'name' | 'discard'

export const turnActions: Offer<'turn'> = ({ store, target, visible, isAlternative }) => {
  function move(name: Name, icon: IconName, write: Write): Action {
    const run = () => perform(store, write[0], write[1], { verb: t(name), withFiles: true })
    return { ...actionOf(t, name, icon, run), write }
  }
  const dialog = (name: Name, icon: IconName, Content: typeof NameDialog) =>
    actionOf(t, name, icon, () => openDialog(store, (onClose) => <Content {...{ store, target, onClose }} />))
  return [
    move('goTo', 'target', ['select', { ...target, exact: true }]),
    visible ? move('takeOut', 'takeOut', ['drop', target]) : move('bring', 'bring', ['pick', target]),
    dialog('replay', 'replay', ReplayDialog),
    dialog('name', 'flag', NameDialog),
    isAlternative && actionOf(t, 'discard', 'delete', () => perform(store, 'discard', target)),
  ]
}
