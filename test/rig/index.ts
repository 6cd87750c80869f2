import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, inject, onTestFailed, onTestFinished } from 'vitest'
import { root } from '../../scripts/harness/paths.ts'
import { transcript } from '../../scripts/model/transcript.ts'
import { Dsh, type DshOptions } from './dsh.ts'

export { host } from '../../scripts/harness/host.ts'
export { until } from '../../scripts/harness/until.ts'
export { held } from '../../scripts/model/reply.ts'
export { standingContext, transcript } from '../../scripts/model/transcript.ts'
export { timeless } from '../../scripts/model/wording.ts'
export { asked } from './asked.ts'
export { logPath } from './log.ts'
export { bash, PROJECT, png, read } from './samples.ts'
export { Session } from './session.ts'

/** Saves each boot a tenth of its time. */
const cached = (options?: DshOptions): DshOptions => ({
  ...options,
  env: { NODE_COMPILE_CACHE: join(root, '.cache', 'compiled'), ...options?.env },
})

/** A test that expects a refusal takes it off the list: `model.refusals.splice(0)`. */
function expectNoRefusals({ model }: Dsh): void {
  const refused = model.refusals.map(({ reason, request }) => ({ reason, request: transcript(request) }))
  model.reset()
  expect(refused, 'requests that the model refused').toEqual([])
}

/** A DSH for this test alone, prepared and not yet started. */
export async function prepareDsh(options?: DshOptions, template?: string): Promise<Dsh> {
  const dsh = new Dsh(cached(options))
  onTestFailed(() => console.error(dsh.output))
  onTestFinished(async () => {
    await dsh.dispose()
    expectNoRefusals(dsh)
  })
  return dsh.prepare(template)
}

/** A running DSH for this test alone. */
export async function startDsh(options?: DshOptions): Promise<Dsh> {
  return (await prepareDsh(options, inject('template'))).start()
}

/** One DSH for all tests of a file or a `describe`. The model's script and records are cleared after each. */
export function useDsh(options?: DshOptions): Dsh {
  const dsh = new Dsh(cached(options))
  beforeAll(async () => {
    await dsh.prepare(inject('template'))
    await dsh.start()
  })
  afterEach(({ task }) => {
    if (task.result?.state === 'fail') console.error(dsh.output)
    expectNoRefusals(dsh)
  })
  afterAll(() => dsh.dispose())
  return dsh
}
