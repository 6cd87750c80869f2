/** An empty file for each restore that is under way, so that a start can tell without opening the store. */
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { isAnotherProcess, statOf } from '../disk.ts'

interface Marker {
  name: string
  pid: number
  restore: string
}

export function markersIn(folder: string): Marker[] {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, pid, restore] = /^restoring-(\d+)-(.+)$/.exec(name) ?? []
    return pid && restore ? [{ name, pid: Number(pid), restore }] : []
  })
}

export function mark(folder: string, restore: string): void {
  writeFileSync(join(folder, `restoring-${process.pid}-${restore}`), '', { mode: 0o600 })
}

export function unmark(folder: string, restore: string): void {
  for (const marker of markersIn(folder)) {
    if (marker.restore === restore) rmSync(join(folder, marker.name), { force: true })
  }
}

/** A process id is given out again after a boot. */
export function isOfAnotherProcess(folder: string, { name, pid }: Marker): boolean {
  const bootedAt = Date.now() - uptime() * 1000
  return (statOf(join(folder, name))?.mtimeMs ?? bootedAt) >= bootedAt && isAnotherProcess(pid)
}
