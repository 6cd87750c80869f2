/** What restores cost when they are repeated, kept, or have large files to merge. */
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout as delay } from 'node:timers/promises'
import type { Dsh } from '../../test/rig/dsh.ts'
import { merge } from '../../workspace/text/lines.ts'
import type { Bench } from './bench.ts'
import { call, sessionIn, shell, waitsOf } from './files.ts'
import {
  absolute,
  duration,
  kilobytes,
  median,
  megabytes,
  type Row,
  rest,
  sideBySide,
  timed,
  timesRow,
} from './measure.ts'

export const folderIn = (dsh: Dsh): string => mkdtempSync(join(dsh.workspace, '..', 'restores-'))

const textOf = (lines: number, line: (n: number) => string): string =>
  Array.from({ length: lines }, (_, n) => `${line(n)}\n`).join('')

/** A session whose one turn has run a command on these files. */
async function afterCommand(dsh: Dsh, files: Record<string, string>, command: string) {
  const folder = folderIn(dsh)
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  const session = await sessionIn(dsh, folder)
  await waitsOf(session, [shell(command)])
  return session
}

const named = (files: number, text: (file: number) => string): Record<string, string> =>
  Object.fromEntries(Array.from({ length: files }, (_, n) => [`file${n}`, text(n)]))

export function storedBytes(dsh: Dsh): number {
  const store = new DatabaseSync(join(dsh.home, 'retcon', 'files', 'store.sqlite'), { readOnly: true })
  const sql = 'SELECT (SELECT total(length(manifest)) FROM restores) + (SELECT total(size) FROM contents) AS bytes'
  const bytes = Number(store.prepare(sql).get()?.bytes)
  store.close()
  return bytes
}

async function* repeatedUndo(dsh: Dsh, pairs: number): AsyncGenerator<Row> {
  const session = await afterCommand(dsh, named(20, String), 'for f in file*; do echo more >> $f; done')
  await session.do('/mark', { seq: await session.seq('Go'), files: true, unsure: true })
  const [times, bytes]: [number[], number[]] = [[], []]
  for (let pair = 0; pair < pairs; pair++) {
    const before = storedBytes(dsh)
    times.push(await timed(() => session.do('/undo').then(() => session.do('/redo'))))
    bytes.push(storedBytes(dsh) - before)
  }
  const measure = `Undo and redo of a restore of 20 files, the ${pairs}th beside the first`
  yield timesRow(measure, [median(times.slice(0, 5)), median(times.slice(-5))], 1.2)
  const [first = 0, last = 0] = [bytes[0], bytes.at(-1)]
  yield absolute(
    'What that pair stores',
    `${kilobytes(first)} → ${kilobytes(last)}`,
    'As the first',
    last <= first * 1.01,
  )
}

async function promptAfterKeeping(dsh: Dsh, rounds: number): Promise<Row> {
  const files = named(150, (file) => textOf(1000, (n) => `value ${file} ${n}`))
  async function nextPrompt(command: string): Promise<number> {
    const session = await afterCommand(dsh, files, command)
    await session.do('/mark', { seq: await session.seq('Go') })
    await rest()
    return (await waitsOf(session, []))[0] ?? Number.NaN
  }
  const times = await sideBySide(
    rounds,
    () => nextPrompt('true'),
    () => nextPrompt('sed -i s/value/other/ file*'),
  )
  return timesRow('The next prompt after keeping 150 rewritten files, beside one after keeping none', times, 1.2)
}

/** Each side changes a hundred lines of a text that has ten different ones. */
async function repeatingMerge(folder: string): Promise<Row> {
  const side = (at: number): string => textOf(20_000, (n) => `line ${n % 200 === at ? (n + 3) % 10 : n % 10}`)
  const texts = [side(50), side(-1), side(150)].map((text) => Buffer.from(text)) as [Buffer, Buffer, Buffer]
  for (const [at, text] of texts.entries()) writeFileSync(join(folder, String(at)), text)
  const git = (): Buffer => spawnSync('git', ['merge-file', '-p', '0', '1', '2'], { cwd: folder }).stdout
  if (String(merge(...texts)) !== String(git())) throw new Error('The merge is not the same as git’s.')
  const times = await sideBySide(
    9,
    () => timed(git),
    () => timed(() => merge(...texts)),
  )
  return timesRow('A merge of 20,000 lines that repeat, beside `git merge-file`', times, 5)
}

async function captureDuringDiff(dsh: Dsh): Promise<Row> {
  const shuffled = (file: number): string => textOf(60_000, (n) => String((n * n + file) % 5003))
  const busy = await afterCommand(dsh, named(6, shuffled), 'for f in file*; do sort -o $f $f; done')
  await busy.do('/mark', { seq: await busy.seq('Go') })
  const other = await sessionIn(dsh, folderIn(dsh))
  const write = async (name: string): Promise<number> =>
    (await waitsOf(other, [call('write', { file_path: name, content: name })]))[1] ?? Number.NaN
  const alone = median([await write('a'), await write('b'), await write('c')])
  const [listing, during] = await Promise.all([timed(() => busy.get('/files')), delay(100).then(() => write('d'))])
  return {
    measure: 'Another session’s file tool during a long comparison',
    bare: duration(alone),
    plugin: duration(during),
    result: `${Math.round((100 * during) / listing)}% of the comparison`,
    goal: 'No wait for it',
    met: during - alone < listing / 6,
  }
}

/** Linux keeps a process's peak of resident memory, and lets it be reset. */
async function previewMemory(bench: Bench, size: number): Promise<number> {
  const dsh = await bench.dsh()
  const files = named(8, (file) => textOf(size / 1000, (n) => `${file} ${n} `.padEnd(999, '.')))
  const session = await afterCommand(dsh, files, 'for f in file*; do echo more >> $f; done')
  await session.do('/mark', { seq: await session.seq('Go') })
  const peak = (): number => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${dsh.pid}/status`, 'utf8'))?.[1]) * 1024
  writeFileSync(`/proc/${dsh.pid}/clear_refs`, '5')
  const before = peak()
  await session.get('/files')
  return peak() - before
}

export async function* restoresRows(bench: Bench): AsyncGenerator<Row> {
  const dsh = await bench.dsh()
  yield* repeatedUndo(dsh, bench.scaled(100))
  yield await promptAfterKeeping(dsh, bench.scaled(25))
  yield await repeatingMerge(folderIn(dsh))
  yield await captureDuringDiff(dsh)
  const [small, large] = [await previewMemory(bench, 4e6), await previewMemory(bench, 40e6)]
  const both = [small, large].map(megabytes).join(' → ')
  yield absolute('Memory that a preview adds, 8 files of 4 → 40 MB', both, 'Does not grow', large <= small + 10e6)
}
