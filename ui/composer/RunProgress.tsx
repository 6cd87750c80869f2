import { TextButton } from '../core/parts/TextButton.tsx'
import type { SessionProps } from '../core/plugin.tsx'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { t } from './strings.ts'

/** How far a replay or a series of tries has come. What is left of one can be resumed until the conversation moves on. */
export function RunProgress({ store }: SessionProps) {
  const run = useSelect(store, ({ state, writable }) => writable && state?.run)
  const halt = useSelect(store, ({ state }) => state?.runHalt?.error)
  if (!run) return null
  const { kind, done, total, running } = run
  const text = running ? t(`${kind}Running`, { n: done + 1, total }) : t(`${kind}Stopped`, { n: done, total })
  return (
    <div className="retcon-banner retcon-run">
      <label className="retcon-progress">
        <span role="status">{text}</span>
        <progress value={done} max={total} />
      </label>
      <TextButton
        label={t(running ? 'stop' : 'resume')}
        run={() => perform(store, running ? 'stop-run' : 'resume-run')}
      />
      {!running && halt && <small role="status">{halt}</small>}
    </div>
  )
}
