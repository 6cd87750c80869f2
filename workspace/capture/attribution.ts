/** Puts what a scan found into the journal, under the runs that were at work. */
import { resolve } from 'node:path'
import { isFolderPath } from '../content.ts'
import type { Limits } from '../limits.ts'
import { contains, pathIn } from '../paths.ts'
import type { NewChange, Watch } from '../store/journal.ts'
import type { Store } from '../store/store.ts'
import { keep } from './copies.ts'
import { groupIgnored } from './ignored.ts'
import { onePerSession, ownersOf } from './ownership.ts'
import type { Run, SeenChange } from './run.ts'
import type { Sighting } from './survey.ts'
import type { Scan, Surveyor } from './surveyor.ts'

const spelledFrom = (root: string, absolute: string, { path }: Sighting): string =>
  pathIn(root, absolute) + (isFolderPath(path) ? '/' : '')

const isRemoval = ({ path, after }: NewChange): boolean => after.kind === 'absent' && !isFolderPath(path)

/** `running` are oldest first. What changed while none of them was at work is the user's. */
export function attribute(store: Store, surveyor: Surveyor, scan: Scan, running: readonly Run[], limits: Limits): void {
  const { root } = surveyor
  const changes = new Map<Run, SeenChange[]>()
  const unstashed = scan.events.filter(({ kind }) => kind === 'stash-dropped').map(({ repository }) => repository)
  // A file that has only changed its name came from a place that is captured.
  const captured = new Set(scan.sightings.flatMap(({ before }) => (before.kind === 'file' ? [before.hash] : [])))
  for (const sighting of running.length > 0 ? groupIgnored(scan.sightings) : scan.sightings) {
    const { path, before, after, at, isRenamed } = sighting
    const absolute = resolve(root, path)
    const suspects = running.filter((run) => run.watched.has(run.folderOf(absolute) ?? ''))
    if (suspects.length === 0) {
      if (!isFolderPath(path)) surveyor.noteUsersChange(path, at ?? scan.startedAt)
      continue
    }
    const isInUsersHands = surveyor.hasUsersChange(path, (at ?? scan.startedAt) - limits.userMs)
    const evidence = { absolute, root, at, scannedAt: scan.startedAt, isInUsersHands }
    const { owners, isSure } = ownersOf(evidence, suspects, limits.sureMs)
    const checkout = scan.checkouts.find(({ repository }) => contains(repository, absolute))
    const isCaptured = sighting.doubt === 'moved-in' && after.kind === 'file' && captured.has(after.hash)
    const isUnstashed = checkout !== undefined && unstashed.includes(checkout.repository)
    const doubt = (isCaptured ? undefined : sighting.doubt) ?? (isUnstashed ? 'unstashed' : undefined)
    for (const run of owners.filter((owner) => owner.folderOf(absolute) === root)) {
      const change = { path: spelledFrom(run.root, absolute, sighting), before, after, doubt, checkout, isRenamed }
      if (!changes.has(run)) changes.set(run, [])
      changes.get(run)?.push({ ...change, source: 'shell', unsure: !isSure })
    }
  }
  for (const [run, own] of changes) {
    // A new file may be what became of one that is gone. Taking out the one alone would leave neither.
    const hasUnsureRemoval = own.some((change) => change.unsure && isRemoval(change))
    for (const change of own) {
      run.record(store, hasUnsureRemoval && change.before.kind === 'absent' ? { ...change, unsure: true } : change)
    }
  }
  for (const run of onePerSession(running.filter(({ watched }) => watched.has(root)))) {
    for (const event of scan.events) store.journal.addGitEvent(run.id, event)
  }
}

/** All that has changed since a process died may be the work of the commands that it left running. */
export function attributeInterrupted(store: Store, { sightings }: Scan, watches: readonly Watch[]): void {
  for (const { run, family, root, folder } of new Map(watches.map((watch) => [watch.family, watch])).values()) {
    for (const sighting of sightings) {
      const before = keep(store, family, { content: sighting.before })
      const after = keep(store, family, { content: sighting.after })
      const path = spelledFrom(root, resolve(folder, sighting.path), sighting)
      store.journal.addChange(run, { path, before, after, source: 'shell', unsure: true, doubt: sighting.doubt })
    }
  }
}
