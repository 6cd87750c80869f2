/** The files of one session: a log for each format that it has been in, and what a crash left beside them. */

import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { isObject, type Json } from './content.ts'
import type { ErasedSession, Unreached } from './contract.ts'
import { countJoined, maskWithPieces } from './joined.ts'
import { type LogFile, readLogFile, writeLogFile } from './log-file.ts'
import type { Mask, Sought } from './mask.ts'
import { notErased } from './not-erased.ts'
import type { LogReader } from './reader.ts'
import { maskFile, spansInFile, spillFilesOf } from './spill.ts'

export interface Survey extends ErasedSession {
  /** Of `count`, those in the folder itself. The others are in spill files and schedules. */
  inLogs: number
  unchanged: Unreached[]
}

const STAGED = '.erase.tmp'

const isLog = (name: string): boolean => /\.jsonl(\.\w+)*$/.test(name)
const isLeftover = (path: string): boolean => path.endsWith('.tmp')
const formatOf = (name: string): number => Number(/^session\.v(\d+)\./.exec(name)?.[1] ?? 0)

/** The one that DSH reads comes last. */
const logsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter(isLog)
    .sort((a, b) => formatOf(a) - formatOf(b))
    .map((name) => join(folder, name))

/** DSH names the folder after the session, with `~` and four hex digits for each odd character. */
export const sessionIdOf = (folder: string): string =>
  basename(folder).replace(/~([0-9A-F]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))

function maskLog({ rows, rest }: LogFile, mask: Mask, reader: LogReader): number {
  return maskWithPieces(rows, mask, reader) + mask.needle.spansIn(rest).length
}

function titleOf(rows: readonly Json[]): string | undefined {
  const row = rows.findLast((one) => isObject(one) && one.type === 'session/title')
  return isObject(row) && isObject(row.data) ? String(row.data.title) : undefined
}

export function survey(folder: string, sought: Sought, mask: Mask, reader: LogReader): Survey {
  const found: Survey = { sessionId: sessionIdOf(folder), title: null, count: 0, inLogs: 0, unchanged: [] }
  const spills = new Set<string>()
  let joined = 0
  for (const path of logsIn(folder)) {
    try {
      const log = readLogFile(path)
      for (const spill of spillFilesOf(log.rows)) spills.add(spill)
      const count = maskLog(log, mask, reader)
      if (log.isDamaged && !isLeftover(path)) {
        if (count > 0) found.unchanged.push({ where: 'damaged', path, count })
        continue
      }
      found.inLogs = Math.max(found.inLogs, count)
      found.title = titleOf(log.rows) ?? found.title
      joined = Math.max(joined, countJoined(log.rows, mask, reader))
      const before = mask.count
      for (const row of log.rows) mask.text(JSON.stringify(row))
      if (mask.count > before) found.unchanged.push({ where: 'structure', count: mask.count - before })
    } catch {
      found.unchanged.push({ where: 'damaged', path })
    }
  }
  if (joined > 0) found.unchanged.push({ where: 'joined', path: folder, count: joined })
  found.count = found.inLogs
  for (const path of spills) {
    try {
      found.count += spansInFile(path, sought).length
    } catch {
      found.unchanged.push({ where: 'file', path })
    }
  }
  return found
}

/** The logs that can be read to their end. The survey has named the others. */
function* soundLogsIn(folder: string): Generator<[path: string, log: LogFile]> {
  for (const path of logsIn(folder).filter((one) => !isLeftover(one))) {
    let log: LogFile
    try {
      log = readLogFile(path)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).syscall) throw error
      continue
    }
    if (!log.isDamaged) yield [path, log]
  }
}

/** Comes before the logs, which may hold the text in the very paths that they name. */
export function maskSpills(folder: string, sought: Sought): void {
  for (const [, { rows }] of soundLogsIn(folder)) for (const path of spillFilesOf(rows)) maskFile(path, sought)
}

/** Only with the session's lock: without it, a leftover may be a file that DSH is just writing. */
export function discardLeftovers(folder: string): void {
  for (const path of logsIn(folder).filter(isLeftover)) rmSync(path)
}

/** Writes the masked form of each log that holds the text beside it, and has DSH's reader check the written file. */
export function stage(folder: string, mask: Mask, reader: LogReader): void {
  discardLeftovers(folder)
  for (const [path, log] of soundLogsIn(folder)) {
    if (maskLog(log, mask, reader) === 0) continue
    writeLogFile(path + STAGED, log.rows, path)
    const { rows, rest } = readLogFile(path + STAGED)
    try {
      if (rest || rows.length !== log.rows.length) throw new Error('it was not written whole')
      const odd = reader.check(rows)
      if (odd > 0 && odd > reader.check(readLogFile(path).rows)) throw new Error('a reply differs from its stream')
    } catch (cause) {
      throw notErased('refused', `${path}: ${(cause as Error).message}`)
    }
  }
}

/** Puts each staged log in the place of the old one. */
export function commit(folder: string): void {
  for (const path of logsIn(folder)) if (path.endsWith(STAGED)) renameSync(path, path.slice(0, -STAGED.length))
  // Windows cannot open a folder.
  if (process.platform === 'win32') return
  const handle = openSync(folder, 'r')
  try {
    fsyncSync(handle)
  } finally {
    closeSync(handle)
  }
}
