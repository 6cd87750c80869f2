import { mkdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Diagnostics } from '../../api/diagnostics.ts'
import { scratchFolder } from './folder.ts'

test('the log stays under 512 KiB, and keeps its newest lines whole', () => {
  const folder = scratchFolder()
  const path = join(folder, 'diag.log')
  const diagnostics = new Diagnostics(folder, expect.unreachable)
  const COUNT = 2000
  for (let index = 0; index < COUNT; index++) {
    diagnostics.browser({ event: `${index}`, detail: '汉'.repeat(200) })
    expect(statSync(path).size).toBeLessThan(512 * 1024)
  }
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n')
  const events = lines.map((line) => Number(JSON.parse(line).event))
  expect(events.length).toBeGreaterThan(300)
  expect(events).toEqual(events.map((_, at) => COUNT - events.length + at))
})

test('a log that cannot be written costs a warning and nothing else', () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'diag.log'))
  const warnings = []
  new Diagnostics(folder, (warning) => warnings.push(warning)).browser({ event: 'boot' })
  expect(warnings).toEqual([expect.stringContaining('diag.log')])
})
