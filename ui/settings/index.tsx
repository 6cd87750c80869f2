import { Boundary } from '../core/parts/Boundary.tsx'
import type { Plugin } from '../core/plugin.tsx'
import { SLOTS } from '../dsh/names.ts'
import { Settings } from './Settings.tsx'
import css from './settings.css'

export function registerSettings(plugin: Plugin): void {
  const { slots } = plugin.ctx
  const report = (found: boolean) => plugin.hooks.report('plugins page', found)
  const Guarded = () => (
    <Boundary onError={() => report(false)}>
      <Settings />
    </Boundary>
  )
  plugin.addStyle(css)
  report(false)
  slots.inject(SLOTS.settings, () => {
    report(true)
    return slots.register({ name: SLOTS.settings, key: 'dsh-retcon' }, Guarded)
  })
}
