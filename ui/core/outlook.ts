import type { Preview } from '../../api/contract.ts'
import { masked } from '../dsh/secrets.ts'
import { count, t } from './strings.ts'

/** Chinese has no space between its sentences. */
export const paragraphOf = (...sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ').replaceAll('。 ', '。')

/** What a move would do, in a sentence for each effect. */
export const outlookOf = ({ hiddenTurns, stopsTurn, tokens, jobs }: Preview): string =>
  paragraphOf(
    stopsTurn && t('stops'),
    hiddenTurns > 0 && t(hiddenTurns === 1 ? 'hidesOne' : 'hides', { n: count(hiddenTurns) }),
    tokens !== 0 && t(tokens < 0 ? 'smaller' : 'larger', { n: count(Math.abs(tokens)) }),
    jobs.length > 0 && t('leaves', { names: jobs.map(({ label }) => masked(label)).join(', ') }),
  )
