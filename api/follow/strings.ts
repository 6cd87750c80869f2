import type { Followed, ParkedWork } from '../../dsh/follow/contract.ts'
import type { Difference } from '../../dsh/follow/followed-state.ts'
import type { Language } from '../contract.ts'
import { SENTENCES } from '../sentences/index.ts'

export function worded(difference: Difference, language: Language): Followed {
  const { kind, outcome } = difference
  const { followed, notFollowed } = SENTENCES[language]
  const { name, detail } = followed[kind]
  const wanted = kind === 'directory' ? difference.path : ''
  return { kind, outcome, name, detail: outcome === 'failed' ? notFollowed(name, wanted) : detail(difference as never) }
}

export const stoppedText = (stopped: readonly ParkedWork[], language: Language): string =>
  SENTENCES[language].command.stopped(stopped.map(({ label }) => `\n- ${label}`).join(''))
