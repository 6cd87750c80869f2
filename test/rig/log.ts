import { globSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import type * as DshSession from '@deepseek-ai/dsh-session'

export type SessionEvent = DshSession.SessionEvent

export interface Log {
  header: Record<string, unknown>
  events: SessionEvent[]
}

const logFile = (version: unknown): string => (version ? `session.v${version}.jsonl.zstd` : 'session.jsonl.zstd')

/** DSH writes a Zstandard frame for each batch, and Node decodes one frame at a time. */
function decompress(bytes: Buffer): string {
  const frames: Buffer[] = []
  for (let offset = 0; offset < bytes.length; ) {
    const options = { info: true, finishFlush: constants.ZSTD_e_flush }
    const frame = zstdDecompressSync(bytes.subarray(offset), options) as unknown as {
      buffer: Buffer
      engine: { bytesWritten: number }
    }
    frames.push(frame.buffer)
    offset += frame.engine.bytesWritten
  }
  return Buffer.concat(frames).toString()
}

/** The file that DSH appends to. A migration leaves the older format's file beside it. */
export function logPath(home: string, sessionId: string): string {
  const path = globSync(`sessions/*/${sessionId}/session*.jsonl.zstd`, { cwd: home }).sort().at(-1)
  if (!path) throw new Error(`${sessionId} has no log on disk.`)
  return join(home, path)
}

/** Format 4 stores a run of source seqs as `[first, last]`. */
function expandRuns(event: { sourceEventSeqs?: (number | [number, number])[] }): object {
  const sourceEventSeqs = event.sourceEventSeqs?.flatMap((run) =>
    Array.isArray(run) ? Array.from({ length: run[1] - run[0] + 1 }, (_, index) => run[0] + index) : run,
  )
  return sourceEventSeqs ? { ...event, sourceEventSeqs } : event
}

/** Reads a session's log as it is on disk. A last line that a crash cut short is left out. */
export async function readLog(home: string, sessionId: string): Promise<Log> {
  const lines = decompress(await readFile(logPath(home, sessionId))).split('\n')
  const [header, ...records] = lines.slice(0, -1).map((line) => JSON.parse(line))
  return { header, events: records.map(expandRuns) as SessionEvent[] }
}

/** DSH refuses a log that is not in the folder named after its `cwd`. */
function projectFolder(cwd: string): string {
  const escaped = (unit: string) => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
  const words = cwd.split(/[/\\:]+/).filter(Boolean)
  return `--${words.join('-').replace(/[^\w.-]/g, escaped)}--`
}

/** Stores a session that DSH has not loaded. An event without `seq` or `time` gets them from its position. */
export async function writeLog(home: string, cwd: string, id: string, log: Partial<Log>): Promise<void> {
  const createdAt = Date.now()
  const version = log.header?.version ?? 0
  const defaults = {
    type: 'session',
    version,
    createdAt,
    delegationDepth: 0,
    ...(version !== 0 && { isSeeded: false }),
  }
  const header = { ...defaults, ...log.header, id, cwd }
  const events = (log.events ?? []).map((event, seq) => ({
    ...event,
    // DSH refuses a log whose receipts of upload name another session.
    ...(event.type.startsWith('session-log-deepseek/') && { data: { ...event.data, sessionId: id } }),
    seq: event.seq ?? seq,
    time: event.time ?? createdAt,
  }))
  await storeLog(home, { header, events } as Log)
}

/** Stores a log as it is. */
export async function storeLog(home: string, { header, events }: Log): Promise<void> {
  const { id, cwd, version } = header as { id: string; cwd: string; version: number }
  const frame = (records: object[]) => zstdCompressSync(records.map((record) => `${JSON.stringify(record)}\n`).join(''))
  const path = join(home, 'sessions', projectFolder(cwd), id, logFile(version))
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, Buffer.concat([frame([header]), frame(events)]))
}
