import type { SessionProps } from '../core/plugin.tsx'
import { t } from './strings.ts'

interface Props extends SessionProps {
  node: { name: string; args: string | null; outcome: { kind: 'success' | 'error'; text?: string } | null }
}

/** DSH's own row shows an answer on one line, cut short, until it is clicked. */
export function CommandOutput({ node: { name, args, outcome } }: Props) {
  return (
    <div className="retcon-command">
      <div>{`/${name}${args ?? ''}`}</div>
      <pre className={outcome?.kind === 'error' ? 'retcon-error' : undefined}>
        {outcome ? outcome.text : t('running')}
      </pre>
    </div>
  )
}
