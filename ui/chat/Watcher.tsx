import { useLayoutEffect, useRef } from 'react'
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
  let view: SessionView | undefined
  hooks.attempt('session', () => {
    view = sessionView(ctx, store.sessionId)
    hooks.report('session', view !== undefined)
  })
  hooks.report('signal', view?.signal !== undefined)
  const stops = [
    store.follow(view?.signal),
    ctx.on('connection/reset', () => void store.refresh()),
    listenForUndo(store),
  ]
  if (view) stops.push(...watchRows(plugin, store, view, root))
  return () => {
    for (const stop of stops) stop()
  }
}

function watchRows(plugin: Plugin, store: Store, view: SessionView, root: Element): (() => void)[] {
  const filler = pageFiller(store, view)
  let keysResolve = false
  const listener = {
    onKeys(found: boolean) {
      // A row can outlive its node for a moment, so one key that resolves settles it.
      keysResolve ||= found
      plugin.hooks.report('row-keys', keysResolve)
    },
    onRows: () => void filler.fill(),
  }
  return [
    followLayout(store, view),
    hideRows(root, store, listener),
    filler.stop,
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
