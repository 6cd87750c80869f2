import type { Plugin } from '../core/plugin.tsx'
import { SLOTS } from '../dsh/names.ts'
import { Settings } from './Settings.tsx'
import css from './settings.css'

export function registerSettings(plugin: Plugin): void {
  plugin.addStyle(css)
  plugin.mount(SLOTS.settings, { key: 'dsh-retcon' }, Settings)
}
