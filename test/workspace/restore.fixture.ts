// Restores in a process of its own, so that it can be killed or given other mounts. Its job is JSON in its argument.
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { StatementSync } from 'node:sqlite'
import { Desk } from './desk.ts'
import { treeOf } from './tree.ts'

const { folder, destination, killAt, rollBack, full, low, migrate } = JSON.parse(process.argv[2])

let writes = 0
const die = () => ++writes === killAt && process.kill(process.pid, 'SIGKILL')
for (const name of ['writeFileSync', 'symlinkSync', 'renameSync', 'unlinkSync', 'rmdirSync', 'rmSync']) {
  const native = fs[name]
  fs[name] = (path, ...rest) => {
    if (name === 'writeFileSync' && writes + 1 === killAt) native(path, rest[0].slice(0, 1))
    die()
    return native(path, ...rest)
  }
}
syncBuiltinESMExports()

const desk = new Desk({}, { folder })
const chat = desk.session()
if (full) {
  // The folder `full` is a small file system that only this process sees.
  const filler = `${desk.folder}/${full}/filler`
  for (const name of 'abc') desk.write(name, name.repeat(40_000))
  await chat.command('printf 1 | tee a b c; touch new')
  const before = treeOf(desk.root)
  desk.sh(`cat /dev/zero > ${filler} 2>/dev/null || truncate -s -${full === 'work' ? 60_000 : 0} ${filler}`)
  const refused = await chat.to(0).restore()
  fs.rmSync(filler)
  const after = treeOf(desk.root)
  console.log(JSON.stringify({ before, refused, after, again: await chat.restore() }))
} else if (low) {
  // The workspace is twice as large as what is free on the store's disk.
  for (let n = 0; n < 30; n++) desk.write(`file${n}`, randomBytes(260_000))
  await chat.command('touch new')
  await chat.write('small', 'text')
  const { bavail, blocks } = fs.statfsSync(desk.store)
  const { gaps, verdicts } = await chat.to(0).preview()
  console.log(JSON.stringify({ gaps, verdicts, free: bavail / blocks }))
} else if (migrate) {
  const { run } = StatementSync.prototype
  StatementSync.prototype.run = function (...values) {
    die()
    return run.apply(this, values)
  }
  console.log(JSON.stringify(await desk.workspaces.sessions()))
} else if (rollBack) {
  for (const { id } of await desk.workspaces.unsettled()) await desk.workspaces.settle(id, false)
} else {
  const result = await desk.workspaces.restore(chat.owner, destination, {})
  die()
  await desk.workspaces.settle(result.id, true)
  console.log(JSON.stringify(result))
}
