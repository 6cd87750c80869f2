import { useLayoutEffect, useRef } from 'react'
import type { Pager } from '../../api/contract.ts'
import { actionsAt } from '../core/actions.ts'
import { readOnPress } from '../core/config.ts'
import { useModels } from '../core/models.ts'
import { IconButton } from '../core/parts/IconButton.tsx'
import type { Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { masked } from '../dsh/secrets.ts'
import { hold, takeOver } from './steady.ts'
import { t } from './strings.ts'

const STEPS = { previous: -1, next: 1 }

/** What made the version that is shown, where that was more than a plain regenerate. */
function Origin({ store, pager }: { store: Store; pager: Pager }) {
  const { instruction, model, continued, stopped } = pager.made[pager.current] ?? {}
  const name = useModels(store).find((choice) => choice.model === model)?.name ?? model
  const parts = [continued && t('continued'), stopped && t('stopped'), name, instruction && `“${masked(instruction)}”`]
  const text = parts.filter(Boolean).join(' · ')
  return text ? (
    <span className="retcon-mark retcon-origin" title={text}>
      {text}
    </span>
  ) : null
}

function Pages({ store, pager }: { store: Store; pager: Pager }) {
  const root = useRef<HTMLSpanElement>(null)
  const point = `${store.sessionId} ${pager.versions[0]}`

  useLayoutEffect(() => {
    for (const name in STEPS) takeOver(store, root.current?.querySelector(`[name="${name}"]`), `${point} ${name}`)
  }, [store, point])

  function button(name: keyof typeof STEPS) {
    const node = pager.nodes[pager.current + STEPS[name]]
    return (
      <IconButton
        icon={name}
        name={name}
        label={t(name)}
        repeats
        onPointerDown={readOnPress}
        disabled={node === undefined}
        onClick={({ currentTarget }) => {
          hold(store, currentTarget, `${point} ${name}`)
          void perform(store, 'select', { node }, { from: pager.seq })
        }}
      />
    )
  }

  return (
    <>
      <span ref={root} className="retcon-versions" data-pager={pager.seq}>
        {button('previous')}
        <span>{`${pager.current + 1} / ${pager.versions.length}`}</span>
        {button('next')}
        {actionsAt('pager', { store, pager }).map(({ icon, label, run }) => (
          <IconButton key={label} icon={icon} label={label} onClick={run} />
        ))}
      </span>
      <Origin store={store} pager={pager} />
    </>
  )
}

export function Versions({ store, seq }: { store: Store; seq: number }) {
  const pager = useSelect(store, ({ pagers, writable }) => writable && pagers.get(seq))
  return pager ? <Pages store={store} pager={pager} /> : null
}
