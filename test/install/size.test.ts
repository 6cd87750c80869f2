import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'

test("the client bundle has not grown past 202 KB, a guard above the benchmark's goal of 130", async () => {
  const installed = join(inject('template'), 'profiles', 'web', 'node_modules', 'dsh-retcon')
  expect((await stat(join(installed, 'dist', 'client.js'))).size).toBeLessThanOrEqual(202_000)
})
