import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { commit, discardLeftovers, maskSpills, stage, survey } from './folder.ts'
import { dropCached, filesHolding, renameAttached, sweepCache } from './home.ts'
import { Mask, type Sought } from './mask.ts'
import { type LogReader, loadReader } from './reader.ts'

export interface DiskOptions {
  sought: Sought
  home: string
  /** The folder of all logs. */
  sessions: string
  /** A file of DSH's own package. */
  anchor: string
}

const foldersIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? join(folder, entry.name) : []))

export type Disk = ReturnType<typeof diskOf>

/** All that one erasure does with files. It blocks, so it runs on a thread of its own. */
export function diskOf({ sought, home, sessions, anchor }: DiskOptions) {
  const mask = new Mask(sought)
  let loading: Promise<LogReader> | undefined
  const reader = (): Promise<LogReader> => (loading ??= loadReader(anchor))
  return {
    /** One for each session. */
    folders: () => (existsSync(sessions) ? foldersIn(sessions).flatMap(foldersIn) : []),
    survey: async (folder: string) => survey(folder, sought, mask, await reader()),
    maskSpills: (folder: string) => maskSpills(folder, sought),
    stage: async (folder: string) => stage(folder, mask, await reader()),
    commit,
    discardLeftovers,
    filesHolding: (masksSchedules: boolean) => filesHolding(home, sought, mask, masksSchedules),
    renameAttached: (keepOld: boolean) => renameAttached(home, mask, keepOld),
    dropCached: (sessionId: string) => dropCached(home, sessionId),
    sweepCache: () => sweepCache(home, mask),
  }
}
