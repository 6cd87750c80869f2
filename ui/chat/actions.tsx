/** What can be done to each kind of message, and its two forms: buttons in a strip, or a menu beside the row. */
import type { IconName } from '../shared/Icon.tsx'
import { IconButton } from '../shared/IconButton.tsx'
import type { Message } from './message.ts'
import { t } from './strings.ts'

export interface Action {
  icon: IconName
  label: string
  run(): void
}

const edit = (message: Message, label: string): Action => ({
  icon: 'edit',
  label,
  run: () => message.edit('reply'),
})

function removal(message: Message, label: string): Action[] {
  const remove: Action = { icon: 'delete', label, run: () => message.perform('delete') }
  const restore: Action = { icon: 'restore', label: t('restore'), run: () => message.perform('restore') }
  return [...(message.change?.state === 'deleted' ? [] : [remove]), ...(message.change ? [restore] : [])]
}

export function promptActions(message: Message) {
  const rewind: Action = { icon: 'rewind', label: t('rewind'), run: () => message.perform('mark') }
  return { main: [rewind], more: [edit(message, t('editPrompt')), ...removal(message, t('delete'))] }
}

export function replyActions(message: Message, hasReasoning: boolean) {
  const thinking: Action = {
    icon: 'thinking',
    label: t('editThinking'),
    run: () => message.edit('thinking'),
  }
  const retract: Action = { icon: 'retract', label: t('retract'), run: () => message.perform('retract') }
  return {
    main: [edit(message, t('editReply')), ...(hasReasoning ? [thinking] : []), retract],
    more: removal(message, t('delete')),
  }
}

export function resultActions(message: Message, step: Message): Action[] {
  const removeStep: Action = { icon: 'delete', label: t('deleteStep'), run: () => step.perform('delete') }
  return [
    edit(message, t('editResult')),
    ...removal(message, t('deleteResult')),
    ...(step.writable ? [removeStep] : []),
  ]
}

export function Buttons({ actions }: { actions: Action[] }) {
  // The first click of a double click takes the row away, and the second would land on another message's button.
  return actions.map(({ icon, label, run }) => (
    <IconButton key={icon} icon={icon} label={label} onClick={(event) => event.detail < 2 && run()} />
  ))
}
