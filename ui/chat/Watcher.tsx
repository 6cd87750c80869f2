import { useLayoutEffect, useRef } from 'react'
import { SELECTORS } from '../dsh/names.ts'
import { isPrompt } from '../dsh/nodes.ts'
import { type SessionView, sessionView } from '../dsh/sessions.ts'
import type { Plugin } from '../plugin.tsx'
import type { Store } from '../store.ts'
import { hideRows } from './hiding.ts'
import { pageFiller } from './paging.ts'

function lastPromptOf(view: SessionView): string | undefined {
  const chat = view.chat()
  return chat?.order.findLast((key) => {
    const node = chat.nodes.get(key)
    return node !== undefined && isPrompt(node)
  })
}

function watch(plugin: Plugin, store: Store, root: Element): () => void {
  const { ctx, hooks } = plugin
  let view: SessionView | undefined
  hooks.attempt('session', () => {
    view = sessionView(ctx, store.sessionId)
    hooks.report('session', view !== undefined)
  })
  hooks.report('signal', view?.signal !== undefined)
  const stops = [store.follow(view?.signal), ctx.on('connection/reset', () => void store.refresh())]
  if (view) stops.push(watchRows(plugin, store, view, root))
  return () => {
    for (const stop of stops) stop()
  }
}

function watchRows({ hooks }: Plugin, store: Store, view: SessionView, root: Element): () => void {
  const filler = pageFiller(store, view)
  let keysResolve = false
  let lastPrompt = lastPromptOf(view)
  const stop = hideRows(root, store, view, {
    onKeys(found) {
      // A row can outlive its node for a moment, so one key that resolves settles it.
      keysResolve ||= found
      hooks.report('row-keys', keysResolve)
    },
    onRows() {
      void filler.fill()
      // The notice has no timer. It goes when the person moves on.
      const before = lastPrompt
      lastPrompt = lastPromptOf(view)
      if (before !== undefined && lastPrompt !== before) store.dismiss()
    },
  })
  return () => {
    filler.stop()
    stop()
  }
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
