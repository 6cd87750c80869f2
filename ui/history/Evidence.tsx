import type { Evidence as Facts } from '../../api/contract.ts'
import { useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { count } from '../core/strings.ts'
import { masked } from '../dsh/secrets.ts'
import { t } from './strings.ts'

export function Evidence({ store, node }: { store: Store; node: string }) {
  const { answer, fresh } = useRead(() => store.read<Facts>('evidence', { node }), [node])
  if (!fresh || !answer?.ok) return null
  const { tokens, milliseconds, commands } = answer
  const seconds = count(Math.round(milliseconds / 100) / 10)
  return (
    <>
      <p>{t('cost', { input: count(tokens.input), output: count(tokens.output), seconds })}</p>
      {commands.length > 0 && (
        <ul className="retcon-commands" aria-label={t('commands')}>
          {commands.map(({ command, exitCode }, index) => (
            <li key={index}>
              <code>{masked(command)}</code>
              <small data-changed={exitCode !== 0 || undefined}>
                {exitCode === null ? t('noExitCode') : t('exitCode', { code: exitCode })}
              </small>
            </li>
          ))}
        </ul>
      )}
    </>
  )
}
