import type { Plugin } from '../core/plugin.tsx'
import { SLOTS } from '../dsh/names.ts'
import { Banner } from './Banner.tsx'
import { CancelRewind } from './CancelRewind.tsx'
import { CommandOutput } from './CommandOutput.tsx'
import css from './composer.css'
import { RunProgress } from './RunProgress.tsx'

export function registerComposer(plugin: Plugin): void {
  plugin.addStyle(css)
  // DSH's queue, at order 20, is drawn as one piece with the composer, so nothing may come between the two.
  plugin.mount(SLOTS.dock, { id: 'retcon-rewind', order: 15 }, Banner)
  plugin.mount(SLOTS.dock, { id: 'retcon-run', order: 14 }, RunProgress)
  plugin.mount(SLOTS.inputRight, { id: 'retcon-cancel' }, CancelRewind)
  // The lowest priority is shown, so a plugin that holds `/context` keeps its own row.
  for (const key of ['context', 'retcon']) plugin.mount(SLOTS.command, { key, priority: 10 }, CommandOutput)
}
