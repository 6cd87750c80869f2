import { CHAT_VIEW, SLOTS } from '../dsh/names.ts'
import page from '../dsh/page.css'
import type { Plugin, WrapperProps } from '../plugin.tsx'
import { useSelect } from '../shared/use.ts'
import css from './chat.css'
import { Dock } from './Dock.tsx'
import { ContextRow, SummaryRow } from './InjectedRows.tsx'
import { Notices } from './Notices.tsx'
import { PromptRow } from './PromptRow.tsx'
import { StepRow } from './StepRow.tsx'
import { ReplyActions, TailRow } from './TailRow.tsx'
import { ToolRow } from './ToolRow.tsx'
import { Watcher } from './Watcher.tsx'

const NOTICES = 'retcon-notices'

function ChatView({ plugin, store, Native, props }: WrapperProps<{ sessionId: string }>) {
  const dockless = useSelect(plugin.hooks.missing, (names) => names.includes(`${SLOTS.dock}:${NOTICES}`))
  return (
    <>
      <Watcher plugin={plugin} store={store} />
      <Native {...props} />
      {dockless && <Notices plugin={plugin} store={store} />}
    </>
  )
}

export function registerChat(plugin: Plugin): void {
  plugin.addStyle(page + css)
  plugin.mount(SLOTS.dock, { id: NOTICES, order: -10 }, Dock)
  plugin.mount(SLOTS.replyActions, { id: 'retcon', order: 20 }, ReplyActions)
  plugin.wrap(SLOTS.view, CHAT_VIEW, ChatView)
  plugin.wrap(SLOTS.row, 'user', PromptRow)
  plugin.wrap(SLOTS.row, 'steering', PromptRow)
  plugin.wrap(SLOTS.row, 'assistant-step', StepRow)
  plugin.wrap(SLOTS.row, 'turn-tail', TailRow)
  plugin.wrap(SLOTS.row, 'tool-call', ToolRow)
  plugin.wrap(SLOTS.row, 'context', ContextRow)
  plugin.wrap(SLOTS.row, 'compaction', SummaryRow)
  plugin.wrap(SLOTS.row, 'manual-compaction', SummaryRow)
}
