import { useLayoutEffect } from 'react'
import { SLOTS } from '../dsh/names.ts'
import { signalOf } from '../dsh/sessions.ts'
import type { Plugin, SessionProps } from '../plugin.tsx'

function Follower({ plugin, store }: SessionProps) {
  useLayoutEffect(() => store.follow(signalOf(plugin.ctx, store.sessionId)), [plugin, store])
  return null
}

export function registerChat(plugin: Plugin): void {
  plugin.mount(SLOTS.dock, { id: 'retcon-notice' }, Follower)
}
