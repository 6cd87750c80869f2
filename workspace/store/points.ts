/** Named points of a conversation, each as the calls that lead to it. The copies that a restore to one needs are never pruned. */
import { hashesOf, joined } from '../content.ts'
import type { FileChange } from './journal.ts'
import type { Store } from './store.ts'

/** Takes the place of the session's earlier points. */
export function setPoints({ database }: Store, session: string, family: number, points: readonly string[][]): void {
  database.write('DELETE FROM points WHERE session = ?', session)
  for (const calls of points)
    database.write('INSERT INTO points VALUES (?, ?, ?)', session, family, JSON.stringify(calls))
}

/** Of a row of changes to one file, only the two ends are needed. */
const endsOf = (changes: readonly FileChange[]): string[] =>
  hashesOf([...Map.groupBy(changes, ({ path }) => path).values()].flatMap(joined))

/** What it takes to put back the changes before each point, and to take out all others. */
export function hashesOfPoints({ database, journal }: Store): string[] {
  const points = database.all<{ family: number; calls: string }>('SELECT family, calls FROM points')
  return points.flatMap(({ family, calls }) => {
    const before = new Set<string>(JSON.parse(calls))
    const others = journal.changesOfFamily(family).filter(({ call, onDisk }) => onDisk && !before.has(call))
    return [
      ...endsOf(journal.changesOf([...before])),
      ...endsOf(others),
      ...endsOf(others.filter(({ unsure }) => !unsure)),
    ]
  })
}
