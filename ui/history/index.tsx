import { useEffect } from 'react'
import { openDialog } from '../core/dialogs.tsx'
import { IconButton } from '../core/parts/IconButton.tsx'
import type { Plugin, SessionProps } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { composerOf } from '../dsh/composer.ts'
import { SLOTS } from '../dsh/names.ts'
import { addCommand } from '../dsh/slash-command.ts'
import { isComposerOf, type ViewProps } from '../dsh/view.ts'
import { Compare } from './Compare.tsx'
import { History } from './History.tsx'
import css from './history.css'
import { t } from './strings.ts'
import { turnActions } from './turn-actions.tsx'

const TWICE_WITHIN_MS = 600

/** While a turn runs, the same keys stop it. So the listener is there only in between, and both presses must reach it. */
function onEscapeTwice(isPlace: (target: Element) => boolean, run: () => void): () => void {
  let first = -Infinity
  function listen(event: KeyboardEvent): void {
    const counts = event.key === 'Escape' && !event.repeat && !event.isComposing && isPlace(event.target as Element)
    const second = counts && event.timeStamp - first < TWICE_WITHIN_MS
    first = counts && !second ? event.timeStamp : -Infinity
    if (!second) return
    // Or the same press would close the dialog.
    event.preventDefault()
    run()
  }
  addEventListener('keydown', listen, true)
  return () => removeEventListener('keydown', listen, true)
}

const openHistory = (plugin: Plugin, store: Store): void =>
  openDialog(store, (onClose) => <History {...{ plugin, store, onClose }} />)

function EscapeKey({ plugin, store, useSession }: SessionProps & ViewProps) {
  const running = useSession((session) => session.running)
  useEffect(() => {
    if (running) return
    const isEmptyComposer = (target: Element) => {
      if (!isComposerOf(store.sessionId, target)) return false
      const composer = composerOf(plugin.ctx, store.sessionId)
      return composer.text().trim() === '' && composer.attachments().length === 0
    }
    return onEscapeTwice(isEmptyComposer, () => openHistory(plugin, store))
  }, [plugin, store, running])
  return null
}

function HistoryButton({ plugin, store }: SessionProps) {
  return (
    <IconButton icon="restore" label={t('history')} aria-haspopup="dialog" onClick={() => openHistory(plugin, store)} />
  )
}

export function registerHistory(plugin: Plugin): void {
  plugin.addStyle(css)
  plugin.mount(SLOTS.dock, { id: 'retcon-history' }, EscapeKey)
  plugin.mount(SLOTS.header, { id: 'retcon-history', order: -10 }, HistoryButton)
  plugin.offer('turn', turnActions)
  plugin.offer('pager', ({ store, pager: { nodes: versions, current } }) => {
    const run = () => openDialog(store, (onClose) => <Compare {...{ plugin, store, versions, current, onClose }} />)
    return [{ icon: 'compare', label: t('compare'), run }]
  })
  const open = (sessionId: string) => openHistory(plugin, plugin.storeOf(sessionId))
  addCommand(plugin.ctx, 'rewind', () => t('command'), open)
}
