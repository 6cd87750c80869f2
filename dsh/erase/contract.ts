export interface ErasedSession {
  sessionId: string
  /** With the text masked. */
  title: string | null
  count: number
}

/** A place that Erase does not change. One with a `count` was searched, and holds the text. */
export interface Unreached {
  /**
   * `structure`: ids, keywords and settings inside logs. `damaged`: a log that cannot be read to its end. `file`: an
   * attachment, or a file of DSH's own such as its schedules. The others are never searched.
   */
  where: 'structure' | 'damaged' | 'file' | 'workspace' | 'settings' | 'provider'
  count?: number
  path?: string
}

export interface Unfinished {
  /** Null for what belongs to no one session: the copies of files, and DSH's caches. */
  sessionId: string | null
  /**
   * `held`: another process has the session open. `at-work`: it started to work after the check. `restart`: it was
   * loaded before the plugin, and cannot be unloaded. `refused`: DSH's reader did not accept the new log.
   */
  cause: 'held' | 'at-work' | 'restart' | 'refused' | 'disk-full' | 'failed' | 'interrupted'
  detail?: string
}

export interface Erasure {
  count: number
  /** `atWork` marks those for which an erasure would be refused now. */
  sessions: (ErasedSession & { atWork: boolean })[]
  /** How many stored copies of files go, and the paths of those whose content is nowhere else. */
  copies: { count: number; last: string[] }
  unchanged: Unreached[]
  /** Erasing the same text again finishes these. */
  unfinished: Unfinished[]
}

export interface ErasureStatus {
  /** Rises with each change of the rest. */
  tick: number
  progress: { phase: 'search' | 'erase'; done: number; total: number } | null
  /** What the latest erasure left undone, also one that a crash cut short. */
  unfinished: Unfinished[]
}

/** Browsers are told that a session of this id was removed, just before the first log is rewritten. */
export type ErasureSignal = 'dsh-retcon-erasure'
