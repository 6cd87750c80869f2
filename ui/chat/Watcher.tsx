import { useLayoutEffect, useRef } from 'react'
import { together } from '../core/cell.ts'
import type { Plugin } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { SELECTORS } from '../dsh/names.ts'
import { type SessionView, sessionView } from '../dsh/sessions.ts'
import { pageWithArrows } from './arrows.ts'
import { followAttempts } from './following.ts'
import { hideRows } from './hiding.ts'
import { listenForUndo } from './keys.ts'
import { pageFiller } from './paging.ts'
import { followLayout } from './plans.ts'
import { releaseOnChange } from './steady.ts'

function watch(plugin: Plugin, store: Store, root: Element): () => void {
  const { ctx, hooks } = plugin
  const view = hooks.attempt('session', () => sessionView(ctx, store.sessionId))
  hooks.report('session', view !== undefined)
  hooks.report('signal', view?.signal !== undefined)
  return together(
    store.follow(view?.signal),
    ctx.on('connection/reset', () => void store.refresh()),
    listenForUndo(store),
    ...(view ? watchRows(plugin, store, view, root) : []),
  )
}

function watchRows(plugin: Plugin, store: Store, view: SessionView, root: Element): (() => void)[] {
  const stopped = new AbortController()
  const fill = pageFiller(store, view, stopped.signal)
  let keysResolve = false
  const listener = {
    onKeys(found: boolean) {
      // A row can outlive its node for a moment, so one key that resolves settles it.
      keysResolve ||= found
      plugin.hooks.report('row-keys', keysResolve)
    },
    onRows: () => void fill(),
  }
  return [
    followLayout(store, view),
    hideRows(root, store, listener),
    () => stopped.abort(),
    releaseOnChange(store, root),
    followAttempts(plugin, store, view, root),
    pageWithArrows(root, view),
  ]
}

const watches = new WeakMap<Store, { users: number; stop(): void }>()

/** Follows a session while it is on screen. The chat and the composer each mount one, so either may be missing. */
export function Watcher({ plugin, store }: { plugin: Plugin; store: Store }) {
  const anchor = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    const root = anchor.current?.closest(SELECTORS.scroller) ?? document.body
    const shared = watches.get(store) ?? { users: 0, stop: watch(plugin, store, root) }
    watches.set(store, shared)
    shared.users++
    return () => {
      if (--shared.users > 0) return
      watches.delete(store)
      shared.stop()
    }
  }, [plugin, store])
  return <span ref={anchor} hidden />
}
