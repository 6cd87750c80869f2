import { useLayoutEffect, useRef } from 'react'
import { readOnPress } from '../core/config.ts'
import { IconButton } from '../core/parts/IconButton.tsx'
import { MoreActions } from '../core/parts/MoreActions.tsx'
import { useSelect } from '../core/use.ts'
import { type Actions, REGENERATE, type RowAction } from './actions.ts'
import type { RowMessage } from './message.ts'
import { takeOver } from './steady.ts'
import { t } from './strings.ts'
import { Versions } from './Versions.tsx'

interface Props {
  message: RowMessage
  hasReasoning?: boolean
}

const MOVES = ['rewind', REGENERATE]

export const ActionButton = ({ name, icon, label, run }: RowAction) => (
  <IconButton
    icon={icon}
    label={label}
    name={name}
    onPointerDown={MOVES.includes(name) ? readOnPress : undefined}
    onClick={({ currentTarget }) => run(currentTarget)}
  />
)

/** What has been done to a message, in a word each. */
function Marks({ message, hasReasoning }: Props) {
  const { change, mark } = message
  const open = message.has('diff')
  return (
    <>
      {mark && (
        <button
          type="button"
          className="retcon-mark"
          aria-expanded={open}
          onClick={() => (open ? message.close : message.open)('diff')}
        >
          {t(change?.author === 'model' ? `${mark}ByModel` : mark)}
        </button>
      )}
      {message.pinned && <span className="retcon-mark">{t('pinned')}</span>}
      {message.unsent && hasReasoning && (
        <span className="retcon-mark" title={t('unsentHint')}>
          {t('unsent')}
        </span>
      )}
    </>
  )
}

/** The icons keep their places: what comes and goes lies on the side where the strip has room to grow. */
export function Strip({
  main,
  more,
  fromRight,
  last,
  ...marked
}: Props & Actions & { fromRight?: boolean; last?: boolean }) {
  const { message } = marked
  const root = useRef<HTMLSpanElement>(null)
  const { store } = message
  const revision = useSelect(store, ({ state }) => last && state?.revision)
  useLayoutEffect(() => {
    if (revision) takeOver(store, root.current?.querySelector(`[name="${REGENERATE}"]`), REGENERATE)
  }, [store, revision])
  const buttons = message.writable && (
    <>
      {main.map((action) => (
        <ActionButton key={action.name} {...action} />
      ))}
      <MoreActions actions={more} />
    </>
  )
  return (
    <span ref={root} className="retcon-actions">
      {!fromRight && buttons}
      <span className="retcon-notes">
        {!fromRight && <Versions {...message} />}
        <Marks {...marked} />
        {fromRight && <Versions {...message} />}
      </span>
      {fromRight && buttons}
    </span>
  )
}

/** The marks, for rows that have no strip of buttons. */
export function Footnote(props: Props) {
  return (
    <div className="retcon-notes retcon-footnote">
      <Marks {...props} />
    </div>
  )
}

/** For rows that have no strip of buttons. It takes no room in the row. */
export function Gutter({ main, more }: Actions) {
  return (
    <div className="retcon-gutter">
      <MoreActions actions={() => [...main, ...more()]} />
    </div>
  )
}
