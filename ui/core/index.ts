import { followSecretRule } from '../dsh/secrets.ts'
import { followConfig } from './config.ts'
import files from './files/files.css'
import { followLocale } from './language.ts'
import browser from './parts/browser.css'
import dialog from './parts/dialog.css'
import parts from './parts/parts.css'
import split from './parts/split.css'
import type { Plugin } from './plugin.tsx'

export function registerCore(plugin: Plugin): void {
  plugin.hooks.attempt('locale', () => followLocale(plugin.ctx.locale))
  plugin.addStyle(parts + dialog + browser + split + files)
  plugin.ctx.effect(followConfig)
  followSecretRule(plugin.ctx)
}
