import type { State } from '../../api/contract.ts'
import { masked } from '../dsh/secrets.ts'
import { t } from './strings.ts'

/** What the banner says. It is not shown while `line` is empty. */
export interface Report {
  line: string[]
  details: string[]
}

const FILES_NAMED = 20

export const counted = (key: 'cut' | 'changed' | 'differing' | 'parked', n: number): string =>
  t(`${key}${n === 1 ? 'One' : 'Many'}`, { n })

/** What went back with the last move of the head, and what did not. What needs the user comes first. */
export function reportOf({ pending, files, followed, parked }: State, draftAside: boolean): Report {
  const names = (back: boolean) =>
    followed
      .filter(({ kind, outcome }) => kind !== 'reads' && (outcome === 'back') === back)
      .map(({ name }) => name)
      .join(t('comma'))
  const [back, stayed] = [names(true), names(false)]
  // Where nothing is captured, the calls of DSH's file tools still tell which files are changed.
  const written = (files.unavailable && pending?.effects.files) || []
  const changed = files.changed || written.length
  const waiting = pending ? parked : parked.filter(({ running }) => running)
  const facts = [
    changed > 0 && counted(pending ? 'changed' : 'differing', changed),
    stayed && t('stayed', { list: stayed }),
    waiting.length > 0 && counted('parked', waiting.length),
    back && t('back', { list: back }),
  ].filter(isText)
  const hint = pending && (draftAside ? t('draftAside') : facts.length === 0 && t('goOn'))
  const named = written.slice(0, FILES_NAMED).join(t('comma')) + (written.length > FILES_NAMED ? '…' : '')
  return {
    line: [...facts, hint].filter(isText),
    details: [
      named && `${t('written', { list: named })} ${files.unavailable}`,
      ...followed.map(({ detail }) => detail),
      ...waiting.map(({ kind, label, running }) =>
        t(running ? 'active' : 'finished', { kind: t(kind), label: masked(label) }),
      ),
      waiting.length > 0 && t('parkedHelp'),
    ].filter(isText),
  }
}

const isText = (value: unknown): value is string => Boolean(value)
