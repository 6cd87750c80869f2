/** The file of a stored log: lines of JSON, plain or in Zstandard frames, of which the first holds the header alone. */
import { closeSync, fchmodSync, fsyncSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import type { Json } from './content.ts'

/** DSH lets other work run only between two frames. */
const FRAME_CHARACTERS = 1 << 20

export interface LogFile {
  /** The header first. */
  rows: Json[]
  /** What is no row: lines that do not parse, and the end of one that a crash cut short. */
  rest: string
  /** Whether more is wrong than such an end, which DSH drops too. A rewrite would then lose something. */
  isDamaged: boolean
}

const isCompressed = (path: string): boolean => /\.jsonl\.zstd(\.\w+)*$/.test(path)

function* framesOf(bytes: Buffer): Generator<Buffer> {
  const options = { info: true, finishFlush: constants.ZSTD_e_flush }
  for (let offset = 0; offset < bytes.length; ) {
    // Node decodes one frame at a time, and with `info` tells how long it was.
    const frame = zstdDecompressSync(bytes.subarray(offset), options) as unknown as {
      buffer: Buffer
      engine: { bytesWritten: number }
    }
    yield frame.buffer
    offset += frame.engine.bytesWritten || bytes.length
  }
}

export function readLogFile(path: string): LogFile {
  const bytes = readFileSync(path)
  const log: LogFile = { rows: [], rest: '', isDamaged: false }
  let open: Buffer = Buffer.alloc(0)
  try {
    for (const frame of isCompressed(path) ? framesOf(bytes) : [bytes]) {
      open = open.length > 0 ? Buffer.concat([open, frame]) : frame
      for (let end = open.indexOf('\n'); end >= 0; end = open.indexOf('\n')) {
        addLine(log, open.toString('utf8', 0, end))
        open = open.subarray(end + 1)
      }
    }
  } catch (cause) {
    throw new Error('it cannot be decompressed', { cause })
  }
  log.rest += open.toString()
  return log
}

function addLine(log: LogFile, line: string): void {
  try {
    log.rows.push(JSON.parse(line))
  } catch {
    log.rest += `${line}\n`
    log.isDamaged = true
  }
}

/** Writes `rows` durably to the new file `path`, with the mode of the log `like`. */
export function writeLogFile(path: string, rows: readonly Json[], like: string): void {
  const options = { params: { [constants.ZSTD_c_checksumFlag]: 1 } }
  const file = openSync(path, 'wx', 0o600)
  try {
    let frame = ''
    for (const [index, row] of rows.entries()) {
      frame += `${JSON.stringify(row)}\n`
      if (index > 0 && index < rows.length - 1 && frame.length < FRAME_CHARACTERS) continue
      writeFileSync(file, isCompressed(path) ? zstdCompressSync(frame, options) : frame)
      frame = ''
    }
    fchmodSync(file, statSync(like).mode)
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}
