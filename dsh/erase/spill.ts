/** Spill files hold the whole of a result or an output that was too long for the conversation, which names their paths. */
import { isUtf8 } from 'node:buffer'
import { closeSync, fsyncSync, lstatSync, openSync, readFileSync, writeSync } from 'node:fs'
import type { Span } from '../../projection/index.ts'
import { isObject, type Json } from './content.ts'
import { MASK, Mask, type Sought } from './mask.ts'

/** As DSH names them, and no looser: a model or a web page can put any path into a log. */
const RESULT = String.raw`session-[0-9a-f]{12}[\\/][0-9a-f]{12}-[\w.~-]*\w`
const OUTPUT = String.raw`dsh-subprocess-\w{6}[\\/]dsh-subprocess-\d+-\d+-[0-9a-f]{12}-\w+\.log`
const NAME = new RegExp(`${RESULT}|${OUTPUT}`)
const PATH = new RegExp(String.raw`(?<=^|[:,] )(?:[A-Za-z]:)?[\\/][^\n,:]{0,400}?(?:${RESULT}|${OUTPUT})`, 'g')

export function spillFilesOf(rows: readonly Json[]): string[] {
  const paths = new Set<string>()
  const visit = (value: Json): void => {
    if (typeof value === 'string' && NAME.test(value)) for (const [path] of value.matchAll(PATH)) paths.add(path)
    else if (Array.isArray(value) || isObject(value)) Object.values(value).forEach(visit)
  }
  rows.forEach(visit)
  return [...paths].filter((path) => lstatSync(path, { throwIfNoEntry: false })?.isFile())
}

/** Where a file holds the text, in bytes. */
export function spansInFile(path: string, sought: Sought): Span[] {
  const bytes = readFileSync(path)
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1'
  const text = bytes.toString(encoding)
  const { needle } = new Mask({ ...sought, find: Buffer.from(sought.find).toString(encoding) })
  let [reached, offset] = [0, 0]
  const offsetOf = (position: number): number => {
    offset += Buffer.byteLength(text.slice(reached, position), encoding)
    reached = position
    return offset
  }
  return needle.spansIn(text).map(([start, end]) => [offsetOf(start), offsetOf(end)])
}

/** In place, which needs no room on the disk and leaves no second copy. */
export function maskFile(path: string, sought: Sought): void {
  const spans = spansInFile(path, sought)
  if (spans.length === 0) return
  const file = openSync(path, 'r+')
  try {
    for (const [start, end] of spans) writeSync(file, MASK.repeat(end - start), start)
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}
