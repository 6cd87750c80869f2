/** What the store keeps and takes, at sizes that are too large for the tests. */
import { randomBytes } from 'node:crypto'
import { readFileSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Dsh } from '../../test/rig/dsh.ts'
import { LIMITS, MIB } from '../../workspace/limits.ts'
import type { Bench } from './bench.ts'
import { call, sessionIn, shell, waitsOf } from './files.ts'
import { absolute, count, limitRow, megabytes, type Row } from './measure.ts'
import { folderIn, storedBytes } from './restores.ts'

function folderWith(dsh: Dsh, files: number, bytes: number): string {
  const folder = folderIn(dsh)
  for (let n = 0; n < files; n++) writeFileSync(join(folder, `file${n}`), randomBytes(bytes))
  return folder
}

async function handEdits(dsh: Dsh, turns: number): Promise<Row> {
  const folder = folderIn(dsh)
  const session = await sessionIn(dsh, folder)
  for (let turn = 0; turn < turns; turn++) {
    writeFileSync(join(folder, 'mine'), randomBytes(1e6))
    await waitsOf(session, [shell('true')])
  }
  return limitRow(`Stored after a hand edit of 1 MB in each of ${turns} turns`, storedBytes(dsh), 3e6, megabytes)
}

async function undoAfterPruning(dsh: Dsh, mebibytes: number): Promise<Row> {
  const file = join(folderIn(dsh), 'notes')
  const session = await sessionIn(dsh, join(file, '..'))
  await waitsOf(session, [call('write', { file_path: 'notes', content: 'agent' })])
  writeFileSync(file, 'by hand')
  await session.do('/mark', { seq: await session.seq('Go'), files: true, overwrite: ['notes'] })
  for (const _ of [1, 2]) {
    const other = await sessionIn(dsh, folderWith(dsh, mebibytes, MIB))
    // Each command waits up to ten seconds for the first capture.
    await waitsOf(other, Array(6).fill(shell('true')))
  }
  const stored = storedBytes(dsh)
  await session.do('/undo')
  const isBack = readFileSync(file, 'utf8') === 'by hand'
  const measure = `Undo of an overwritten conflict, after two other workspaces of ${count(mebibytes)} MiB`
  const result = `${isBack ? 'Back' : 'Lost'}; ${megabytes(stored)} stored`
  return absolute(measure, result, 'Back', isBack && stored <= LIMITS.storeBytes)
}

/** DSH's home, with its logs and the store, is copied to a small file system that bubblewrap makes. */
async function nearlyFullDisk(dsh: Dsh): Promise<Row> {
  const [{ home }, copy, folder] = [dsh, folderIn(dsh), folderWith(dsh, 60, 1e6)]
  const mounts = ['--dev-bind', '/', '/', '--bind', home, copy, '--size', '30000000', '--tmpfs', home]
  const fill = ['sh', '-ec', 'cp -a "$0/." "$DSH_HOME"; echo $$ > "$0/pid"; exec "$@"', copy]
  await dsh.restart({ through: ['bwrap', '--die-with-parent', ...mounts, ...fill] })
  const session = await sessionIn(dsh, folder)
  await waitsOf(session, [shell('true')])
  await waitsOf(session, [shell('touch new')])
  await session.do('/mark', { seq: await session.seq('Go', -1) })
  const { incomplete } = (await session.get<{ incomplete: string | null }>('/files')).body
  const pid = Number(readFileSync(join(home, 'pid'), 'utf8'))
  const { bavail, bsize } = statfsSync(`/proc/${pid}/root${home}`)
  const free = bavail * bsize
  const measure = 'Free on a disk of 30 MB, after two turns in a workspace of 60 MB'
  return absolute(measure, megabytes(free), '≥ 3 MB', free >= 3e6 && incomplete !== null)
}

export async function* storingRows(bench: Bench): AsyncGenerator<Row> {
  yield await nearlyFullDisk(await bench.dsh())
  const dsh = await bench.dsh()
  yield await handEdits(dsh, bench.scaled(200))
  yield await undoAfterPruning(dsh, bench.scaled(1024))
}
