/** What leaves the store, and in which order. */

import { WORTH, type Worth } from './contents.ts'
import { AMONG } from './database.ts'
import { hashesOfPoints } from './points.ts'
import type { Store } from './store.ts'

/** Pruning leaves some room, or a full store would be pruned after every call. */
const PRUNED_SHARE = 0.9

/** Each step frees a little. The store is measured between two steps. */
type Steps = Generator<void>

function* dropBaselines(store: Store, roots: readonly string[]): Steps {
  for (const root of roots) {
    store.baselines.drop(root)
    yield store.contents.sweep()
  }
}

/** Of the least recently used family first, and of one family the oldest first. */
function* dropCopies(store: Store, upTo: Worth): Steps {
  const copies = store.database.column<number>(
    `SELECT content FROM holds JOIN families ON families.id = family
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
  const calls = store.database.column<string>(
    `SELECT call FROM runs LEFT JOIN families ON families.id = family
     GROUP BY call HAVING NOT max(runs.id IN (SELECT run FROM watches) OR coalesce(family, 0) IN (SELECT family FROM points))
     ORDER BY max(used), min(runs.id)`,
  )
  // All runs of a call go together: with only some of them, its list would look whole.
  for (const call of calls) {
    store.database.write('DELETE FROM changes WHERE run IN (SELECT id FROM runs WHERE call = ?)', call)
    store.database.write('DELETE FROM runs WHERE call = ?', call)
    yield
  }
}

function* dropManifests(store: Store): Steps {
  const sql = 'SELECT number FROM restores WHERE hash IS NOT NULL AND NOT has_last_copy ORDER BY number'
  for (const id of store.database.column<number>(sql)) {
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
  const { used = [], idle = [] } = Object.groupBy(roots, (root) => (inUse.includes(root) ? 'used' : 'idle'))
  takeSteps(store, limit * PRUNED_SHARE, dropBaselines(store, idle))
  if (store.database.usedBytes > limit) takeSteps(store, limit * PRUNED_SHARE, dropCopies(store, WORTH.captured))
  takeSteps(
    store,
    limit,
    dropRuns(store),
    dropBaselines(store, used),
    dropCopies(store, WORTH.captured),
    dropCopies(store, WORTH.replaced),
    dropManifests(store),
  )
  store.database.shrink()
}

/** The sessions whose families have something in the store. */
export const sessionsIn = ({ database }: Store): string[] => database.column('SELECT id FROM sessions')

/** Lets go of all that a family has, once none of its sessions is left. */
export function forgetSessions(store: Store, gone: readonly string[]): void {
  const { database } = store
  const families = database.column(
    `SELECT family FROM sessions GROUP BY family HAVING min(id ${AMONG})`,
    JSON.stringify(gone),
  )
  if (families.length === 0) return
  const ids = JSON.stringify(families)
  for (const table of ['changes', 'watches']) {
    database.write(`DELETE FROM ${table} WHERE run IN (SELECT id FROM runs WHERE family ${AMONG})`, ids)
  }
  for (const table of ['runs', 'restores', 'holds', 'points', 'sessions']) {
    database.write(`DELETE FROM ${table} WHERE family ${AMONG}`, ids)
  }
  database.write(`DELETE FROM families WHERE id ${AMONG}`, ids)
  store.contents.sweep()
  database.shrink()
}
