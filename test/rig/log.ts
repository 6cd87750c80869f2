import { globSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import type * as DshSession from '@deepseek-ai/dsh-session'
import { importPinned } from '../../scripts/harness/paths.ts'

export type SessionEvent = DshSession.SessionEvent

export interface Log {
  header: Record<string, unknown>
  events: SessionEvent[]
}

const LOG_FILE = 'session.jsonl.zstd'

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

/** Reads a session's log as it is on disk. A last line that a crash cut short is left out. */
export async function readLog(home: string, sessionId: string): Promise<Log> {
  const [path] = globSync(`sessions/*/${sessionId}/${LOG_FILE}`, { cwd: home })
  if (!path) throw new Error(`${sessionId} has no log on disk.`)
  const lines = decompress(await readFile(join(home, path))).split('\n')
  const [header, ...records] = lines.slice(0, -1).map((line) => JSON.parse(line))
  const { decodeStorageRecord } = await importPinned<typeof DshSession>('host', '@deepseek-ai/dsh-session')
  return { header, events: records.flatMap((record) => decodeStorageRecord(record)) }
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
  const header = { type: 'session', version: 0, createdAt, delegationDepth: 0, ...log.header, id, cwd }
  const events = (log.events ?? []).map((event, seq) => ({
    ...event,
    seq: event.seq ?? seq,
    time: event.time ?? createdAt,
  }))
  const frame = (records: object[]) => zstdCompressSync(records.map((record) => `${JSON.stringify(record)}\n`).join(''))
  const path = join(home, 'sessions', projectFolder(cwd), id, LOG_FILE)
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, Buffer.concat([frame([header]), frame(events)]))
}
