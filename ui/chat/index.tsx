import { useMemo } from 'react'
import type { Plugin, SessionProps, WrapperProps } from '../core/plugin.tsx'
import { useSelect } from '../core/use.ts'
import { keepCommandsApart } from '../dsh/command-rows.ts'
import { correctedHooks, type FigureProps } from '../dsh/figures.ts'
import { ENTRIES, SLOTS } from '../dsh/names.ts'
import page from '../dsh/page.css'
import { withAdditions } from './Additions.tsx'
import css from './chat.css'
import { Flow } from './Flow.tsx'
import { HeadingRow } from './HeadingRow.tsx'
import { ContextRow, SummaryRow } from './InjectedRows.tsx'
import { Notices } from './Notices.tsx'
import { PromptRow } from './PromptRow.tsx'
import { StepRow } from './StepRow.tsx'
import { ReplyActions, TailRow } from './TailRow.tsx'
import { ToolRow } from './ToolRow.tsx'
import { Watcher } from './Watcher.tsx'

const NOTICES = 'retcon-notices'

/** A part of the page that counts or lists turns. */
function Corrected({ store, Native, props }: WrapperProps<FigureProps>) {
  const { useProjection, useChat } = props
  const state = useSelect(store, ({ state }) => (state?.outline ? state : null))
  const hooks = useMemo(() => correctedHooks({ useProjection, useChat }, state), [useProjection, useChat, state])
  return <Native {...props} {...hooks} />
}

function ChatView(wrapped: WrapperProps<FigureProps>) {
  const { plugin, store } = wrapped
  const dockless = useSelect(plugin.hooks.missing, (names) => names.includes(`${SLOTS.dock}:${NOTICES}`))
  return (
    <>
      <Watcher plugin={plugin} store={store} />
      <Corrected {...wrapped} />
      {dockless && <Notices plugin={plugin} store={store} />}
    </>
  )
}

const Dock = ({ plugin, store }: SessionProps) => (
  <>
    <Watcher plugin={plugin} store={store} />
    <Notices plugin={plugin} store={store} />
  </>
)

export function registerChat(plugin: Plugin): void {
  const { ctx, hooks } = plugin
  plugin.addStyle(page + css)
  plugin.mount(SLOTS.dock, { id: NOTICES, order: -10 }, Dock)
  plugin.mount(SLOTS.replyActions, { id: 'retcon', order: 20 }, ReplyActions)
  plugin.wrap(SLOTS.view, ENTRIES.chat, ChatView)
  plugin.wrap(SLOTS.flow, undefined, Flow)
  plugin.wrap(SLOTS.footer, ENTRIES.footer, Corrected, { optional: true })
  plugin.wrap(SLOTS.composer, undefined, Corrected, { optional: true })
  plugin.wrap(SLOTS.row, 'user', withAdditions(PromptRow))
  plugin.wrap(SLOTS.row, 'steering', withAdditions(PromptRow))
  plugin.wrap(SLOTS.row, 'assistant-step', withAdditions(StepRow))
  plugin.wrap(SLOTS.row, 'turn-tail', withAdditions(TailRow))
  plugin.wrap(SLOTS.row, 'tool-call', withAdditions(ToolRow))
  plugin.wrap(SLOTS.row, 'context', withAdditions(ContextRow))
  plugin.wrap(SLOTS.row, 'compaction', withAdditions(SummaryRow))
  plugin.wrap(SLOTS.row, 'manual-compaction', withAdditions(SummaryRow))
  plugin.wrap(SLOTS.row, 'turn-process', withAdditions(HeadingRow))
  plugin.wrap(SLOTS.row, 'turn-trigger', withAdditions(ContextRow))
  // DSH's chat defines its rows before it declares their slot.
  ctx.slots.inject(SLOTS.row, () => hooks.attempt('command-rows', () => keepCommandsApart(ctx)) ?? (() => {}))
}
