import { useEffect, useMemo } from 'react'
import { ErrorLine } from '../core/parts/TextButton.tsx'
import type { Plugin, SessionProps } from '../core/plugin.tsx'
import { useSelect, useValue } from '../core/use.ts'
import { SLOTS } from '../dsh/names.ts'
import { OWN_SCROLLING, useProgress, type ViewProps } from '../dsh/view.ts'
import { Browser } from './Browser.tsx'
import css from './context.css'
import { ContextFeed } from './feed.ts'
import { t } from './strings.ts'

function ContextTab(props: SessionProps & ViewProps) {
  const { plugin, store } = props
  const feed = useMemo(() => new ContextFeed(store), [store])
  const { view, error } = useValue(feed)
  const state = useSelect(store, (snapshot) => snapshot.state)
  const progress = useProgress(props)
  useEffect(() => void feed.refresh(), [feed, state, progress])

  return (
    <section className="retcon-browser retcon-context" aria-label={t('tab')} {...OWN_SCROLLING}>
      <ErrorLine answer={{ ok: false, error: error ?? state?.readOnly ?? '' }} />
      {view && <Browser {...{ plugin, store, view }} />}
    </section>
  )
}

export function registerContext(plugin: Plugin): void {
  plugin.addStyle(css)
  plugin.mount(SLOTS.view, { id: 'retcon-context', order: 20, label: () => t('tab') }, ContextTab)
}
