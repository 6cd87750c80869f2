import { registerChat } from './ui/chat/index.tsx'
import { registerComposer } from './ui/composer/index.tsx'
import { registerContext } from './ui/context/index.tsx'
import { registerNote } from './ui/context/Note.tsx'
import { registerCore } from './ui/core/index.ts'
import { Plugin } from './ui/core/plugin.tsx'
import { replaceSlowRowStyles } from './ui/dsh/row-styles.ts'
import type { ClientContext } from './ui/dsh/types.ts'
import { registerErase } from './ui/erase/index.tsx'
import { registerExport } from './ui/export/index.tsx'
import { registerFiles } from './ui/files/index.tsx'
import { registerHeader } from './ui/header/index.ts'
import { registerHistory } from './ui/history/index.tsx'
import { registerReplace } from './ui/replace/index.tsx'
import { registerRevise } from './ui/revise/index.tsx'
import { registerSettings } from './ui/settings/index.tsx'

export const inject = ['slots', 'locale']

/** Menus list the surfaces' actions in this order. */
const PARTS = {
  core: registerCore,
  'row-styles': replaceSlowRowStyles,
  chat: registerChat,
  composer: registerComposer,
  files: registerFiles,
  settings: registerSettings,
  context: registerContext,
  history: registerHistory,
  header: registerHeader,
  replace: registerReplace,
  erase: registerErase,
  note: registerNote,
  revise: registerRevise,
  export: registerExport,
}

export function apply(ctx: ClientContext): void {
  const plugin = new Plugin(ctx)
  for (const [name, register] of Object.entries(PARTS)) plugin.hooks.attempt(name, () => register(plugin))
}
