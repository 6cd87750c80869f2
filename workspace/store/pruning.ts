/** What leaves the store, and in which order. */
import { WORTH, type Worth } from './contents.ts'
import { hashesOfPoints } from './points.ts'
import type { Store } from './store.ts'

/** Pruning leaves some room, or a full store would be pruned after every call. */
const PRUNED_SHARE = 0.9

/** Each step frees a little. The store is measured between two steps. */
type Steps = Generator<void>

const idsOf = ({ database }: Store, sql: string, ...values: (number | string)[]): number[] =>
  database.all<{ id: number }>(sql, ...values).map(({ id }) => id)

function* dropBaselines(store: Store, roots: readonly string[]): Steps {
  for (const root of roots) {
    store.baselines.drop(root)
    yield store.contents.sweep()
  }
}

/** Of the least recently used family first, and of one family the oldest first. */
function* dropCopies(store: Store, upTo: Worth): Steps {
  const copies = idsOf(
    store,
    `SELECT content AS id FROM holds JOIN families ON families.id = family
     WHERE content NOT IN (SELECT content FROM baselines WHERE content IS NOT NULL)
       AND content NOT IN (SELECT contents.id FROM json_each(?) JOIN contents ON hash = unhex(value))
     GROUP BY content HAVING max(worth) <= ?
     ORDER BY max(used), max(since), content`,
    JSON.stringify(hashesOfPoints(store)),
    upTo,
  )
  for (const id of copies) {
    store.database.write('DELETE FROM holds WHERE content = ?', id)
    yield store.contents.sweep([id])
  }
}

function* dropRuns(store: Store): Steps {
  const calls = store.database.all<{ call: string }>(
    `SELECT call FROM runs LEFT JOIN families ON families.id = family
     GROUP BY call HAVING NOT max(runs.id IN (SELECT run FROM watches) OR coalesce(family, 0) IN (SELECT family FROM points))
     ORDER BY max(used), min(runs.id)`,
  )
  // All runs of a call go together: with only some of them, its list would look whole.
  for (const { call } of calls) {
    store.database.write('DELETE FROM changes WHERE run IN (SELECT id FROM runs WHERE call = ?)', call)
    store.database.write('DELETE FROM runs WHERE call = ?', call)
    yield
  }
}

function* dropManifests(store: Store): Steps {
  for (const id of idsOf(
    store,
    'SELECT number AS id FROM restores WHERE hash IS NOT NULL AND NOT has_last_copy ORDER BY number',
  )) {
    store.database.write('DELETE FROM restores WHERE number = ?', id)
    yield
  }
}

function takeSteps({ database }: Store, goal: number, ...stages: Steps[]): void {
  for (const stage of stages) while (database.usedBytes > goal && !stage.next().done);
}

/**
 * Brings the store below `limit`. Copies of files that are still on disk go first, since a scan can make them again.
 * Those of the workspaces `inUse` outlast the record of old calls, but nothing that an undo needs.
 */
export function prune(store: Store, limit: number, inUse: readonly string[]): void {
  store.contents.sweep()
  const roots = store.baselines.roots()
  const idle = roots.filter((root) => !inUse.includes(root))
  takeSteps(store, limit * PRUNED_SHARE, dropBaselines(store, idle))
  if (store.database.usedBytes > limit) takeSteps(store, limit * PRUNED_SHARE, dropCopies(store, WORTH.captured))
  takeSteps(
    store,
    limit,
    dropRuns(store),
    dropBaselines(
      store,
      roots.filter((root) => inUse.includes(root)),
    ),
    dropCopies(store, WORTH.captured),
    dropCopies(store, WORTH.replaced),
    dropManifests(store),
  )
  store.database.shrink()
}

/** The sessions whose families have something in the store. */
export const sessionsIn = ({ database }: Store): string[] =>
  database.all<{ id: string }>('SELECT id FROM sessions').map(({ id }) => id)

/** Lets go of all that a family has, once none of its sessions is left. */
export function forgetSessions(store: Store, gone: readonly string[]): void {
  const { database } = store
  const among = 'IN (SELECT value FROM json_each(?))'
  const families = database.all<{ family: number }>(
    `SELECT family FROM sessions GROUP BY family HAVING min(id ${among})`,
    JSON.stringify(gone),
  )
  if (families.length === 0) return
  const ids = JSON.stringify(families.map(({ family }) => family))
  for (const table of ['changes', 'watches']) {
    database.write(`DELETE FROM ${table} WHERE run IN (SELECT id FROM runs WHERE family ${among})`, ids)
  }
  for (const table of ['runs', 'restores', 'holds', 'points', 'sessions']) {
    database.write(`DELETE FROM ${table} WHERE family ${among}`, ids)
  }
  database.write(`DELETE FROM families WHERE id ${among}`, ids)
  store.contents.sweep()
  database.shrink()
}
