import type { Stats } from 'node:fs'

/** The metadata by which a file or folder is known to be unchanged, as in git's index. */
export interface Stamp {
  ctimeMs: number
  mtimeMs: number
  birthtimeMs: number
  size: number
  ino: number
  /** It was taken so soon after a change that a second change might not show. */
  recent: boolean
}

export const FINE_TICK_MS = 20

/** File times come from a coarse clock, and some file systems keep whole seconds. */
const tickOf = (timeMs: number): number => (timeMs % 1000 === 0 ? 2000 : FINE_TICK_MS)

/** A time of 0 is one that the file system does not keep. */
export const isBefore = (timeMs: number, moment: number): boolean => timeMs > 0 && timeMs < moment - tickOf(timeMs)

export const stampOf = ({ ctimeMs, mtimeMs, birthtimeMs, size, ino }: Stats, now: number): Stamp => ({
  ctimeMs,
  mtimeMs,
  birthtimeMs,
  size,
  ino,
  recent: ctimeMs > now - tickOf(ctimeMs),
})

export const matches = (stamp: Stamp | undefined, stats: Stats): boolean =>
  stamp?.ctimeMs === stats.ctimeMs &&
  stamp.mtimeMs === stats.mtimeMs &&
  stamp.size === stats.size &&
  stamp.ino === stats.ino

export const isCurrent = (stamp: Stamp | undefined, stats: Stats): boolean => matches(stamp, stats) && !stamp?.recent

/**
 * Whether a file was made before `since`, and is not the one that `stamp` describes. NTFS hands the birth time of a
 * replaced file on to its successor, so an equal birth time says nothing.
 */
export const isOlderFile = (
  stamp: Stamp | undefined,
  stats: Pick<Stats, 'ino' | 'birthtimeMs'>,
  since: number,
): boolean => stamp?.ino !== stats.ino && stamp?.birthtimeMs !== stats.birthtimeMs && isBefore(stats.birthtimeMs, since)

/** When something last changed, if that was after `since` by a clock that can be believed. */
export function timeOf({ ctimeMs }: Stats, since: number): number | undefined {
  const isCredible = tickOf(ctimeMs) === FINE_TICK_MS && !isBefore(ctimeMs, since) && ctimeMs <= Date.now() + 1
  return isCredible ? ctimeMs : undefined
}
