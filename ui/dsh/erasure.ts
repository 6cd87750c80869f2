/** What an erasure needs of DSH's page: a signal, a session that stays open while it is unloaded, and the stored drafts. */
import type { ErasureSignal, SignalAddress } from '../../api/contract.ts'
import type { ClientContext } from './types.ts'

const ADDRESS: SignalAddress = 'dsh-retcon-erasure'

/** DSH keeps each session's unsent prompt in `localStorage`, under this and the session's id. */
export const COMPOSER_DRAFTS = 'dsh.conversation.'

interface Remote {
  $on(event: 'api-session/error', listener: (sessionId: string, message: string) => void): unknown
}

interface Sessions {
  manager: { handleSessionRemoved(sessionId: string): void }
}

export function onErasure(ctx: ClientContext, listener: (signal: ErasureSignal) => void): void {
  ctx.inject(['remote', 'sessions'], (scope) => {
    let isErasing = false
    ;(scope.get('remote') as Remote).$on('api-session/error', (address, message) => {
      if (address !== ADDRESS) return
      const signal: ErasureSignal = JSON.parse(message)
      if (signal.phase !== 'search') isErasing = signal.phase === 'erase'
      listener(signal)
    })
    // The page takes a session that DSH unloads for deleted, and would leave it.
    scope.effect(() => {
      const { manager } = scope.get('sessions') as Sessions
      const native = manager.handleSessionRemoved
      manager.handleSessionRemoved = (sessionId) => void (isErasing || native.call(manager, sessionId))
      return () => Reflect.deleteProperty(manager, 'handleSessionRemoved')
    })
  })
}
