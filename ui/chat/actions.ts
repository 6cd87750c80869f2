/** What can be done to each kind of message. `main` are the icons of a strip, and `more` is its menu. */

import type { Role } from '../../api/contract.ts'
import { type Action, actionOf, actionsAt } from '../core/actions.ts'
import type { IconName } from '../core/parts/Icon.tsx'
import { perform } from '../core/write.tsx'
import type { RowMessage } from './message.ts'
import { holdUnderMouse } from './steady.ts'
import { t } from './strings.ts'

const ICONS = {
  rewind: 'rewind',
  editPrompt: 'edit',
  editReply: 'edit',
  editResult: 'edit',
  editThinking: 'thinking',
  retract: 'retract',
  regenerate: 'regenerate',
  continue: 'continue',
  steer: 'steer',
  insert: 'insert',
  pin: 'pin',
  unpin: 'pin',
  delete: 'delete',
  deleteResult: 'delete',
  deleteStep: 'delete',
  restore: 'restore',
} satisfies Record<string, IconName>

/** An icon of a strip is told which button was pressed. */
export interface RowAction extends Action {
  name: keyof typeof ICONS
  run(button?: Element): unknown
}

export interface Actions {
  main: RowAction[]
  /** It is asked when the menu opens. */
  more(): Action[]
}

const action = (name: RowAction['name'], run: RowAction['run']): RowAction => ({
  name,
  ...actionOf(t, name, ICONS[name], run),
})

const remove = (name: RowAction['name'], { store, seq }: RowMessage) =>
  action(name, () => perform(store, 'delete', { seq }))

const restore = ({ mark, restore }: RowMessage) => (mark ? [action('restore', restore)] : [])

const pin = ({ store, seq, pinned }: RowMessage) =>
  action(pinned ? 'unpin' : 'pin', () => perform(store, 'pin', { seq, pinned: !pinned }))

const common = (message: RowMessage, role: Role) => [
  ...actionsAt('message', { store: message.store, seq: message.seq, role }),
  action('insert', () => message.open('insert')),
  pin(message),
  remove('delete', message),
  ...restore(message),
]

export const REGENERATE = 'regenerate'

/** `turn` is given when the reply broke off, and so is not the last thing that its turn did. */
export function regenerate({ store, seq }: RowMessage, turn?: number): RowAction {
  return action('regenerate', (button) => {
    if (button) holdUnderMouse(store, button, REGENERATE)
    return perform(store, 'regenerate', turn === undefined ? { seq } : { turn })
  })
}

export function promptActions(message: RowMessage): Actions {
  const { store, seq } = message
  function ofTurn(): Action[] {
    const version = store.getSnapshot().state?.pagers.findLast((pager) => pager.prompt === seq || pager.seq === seq)
    return actionsAt('turn', { store, target: { seq: version?.seq ?? seq }, isAlternative: !!version, visible: true })
  }
  return {
    main: [action('rewind', () => perform(store, 'mark', { seq })), action('editPrompt', () => message.open('reply'))],
    more: () => [...common(message, 'user'), ...ofTurn().map((one, at) => ({ ...one, startsGroup: at === 0 }))],
  }
}

/** A step in the middle of a turn. */
export function stepActions(message: RowMessage, hasReasoning: boolean, more: Action[] = []): Actions {
  const { store, seq, signed } = message
  const thinking = hasReasoning && !signed ? [action('editThinking', () => message.open('thinking'))] : []
  return {
    main: [
      action('editReply', () => message.open('reply')),
      action('retract', () => perform(store, 'retract', { seq })),
    ],
    more: () => [...thinking, ...more, ...common(message, 'assistant')],
  }
}

export function replyActions(message: RowMessage, hasReasoning: boolean, turn?: number): Actions {
  const { store, seq } = message
  const { main, more } = stepActions(message, hasReasoning, [
    action('continue', () => perform(store, 'continue', { seq, keepLater: true })),
    action('steer', () => message.open('steer')),
  ])
  return { main: [...main, regenerate(message, turn)], more }
}

export function resultActions(message: RowMessage, step?: RowMessage): Actions {
  return {
    main: [action('editResult', () => message.open('reply'))],
    more: () => [
      pin(message),
      ...(message.change?.state === 'deleted' ? [] : [remove('deleteResult', message)]),
      ...(step?.writable ? [remove('deleteStep', step)] : []),
      ...restore(message),
    ],
  }
}
