import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, inject, onTestFailed, onTestFinished } from 'vitest'
import { root } from '../../scripts/harness/paths.ts'
import { transcript } from '../../scripts/model/transcript.ts'
import { CommonDsh } from './common-dsh.ts'
import { Dsh, type DshOptions } from './dsh.ts'

export { host } from '../../scripts/harness/host.ts'
export { until } from '../../scripts/harness/until.ts'
export { held } from '../../scripts/model/reply.ts'
export { standingContext, transcript } from '../../scripts/model/transcript.ts'
export { timeless } from '../../scripts/model/wording.ts'
export { asked } from './asked.ts'
export { A_RECORD } from './dsh.ts'
export { logPath } from './log.ts'
export { bash, PROJECT, png, read } from './samples.ts'
export { Session } from './session.ts'

/** Saves each boot a fifth of its time. */
const cached = (options?: DshOptions): DshOptions => ({
  ...options,
  env: { NODE_COMPILE_CACHE: join(root, '.cache', 'compiled'), ...options?.env },
})

/** A test that expects a refusal takes it off the list: `model.refusals.splice(0)`. */
function expectSoundRequests(dsh: Dsh): void {
  const { model } = dsh
  const refused = model.refusals.map(({ reason, request }) => ({ reason, request: transcript(request) }))
  const leaks = [...model.traffic.leaks]
  model.reset()
  dsh.watchForRecords()
  expect(refused, 'requests that the model refused').toEqual([])
  expect(leaks, 'removed text that left DSH').toEqual([])
}

/** A DSH for this test alone, prepared and not yet started. */
export async function prepareDsh(options?: DshOptions, template?: string): Promise<Dsh> {
  const dsh = new Dsh(cached(options))
  onTestFailed(() => console.error(dsh.output))
  onTestFinished(async () => {
    await dsh.dispose()
    expectSoundRequests(dsh)
  })
  return dsh.prepare(template)
}

/** A running DSH for this test alone. */
export async function startDsh(options?: DshOptions): Promise<Dsh> {
  return (await prepareDsh(options, inject('template'))).start()
}

const common = new CommonDsh()

/**
 * One DSH for all tests of a file or a `describe`. The model's script and records are cleared after each. With no option
 * but `files`, its home may hold the sessions of other files, in other workspaces.
 */
export function useDsh(options: DshOptions = {}): Dsh {
  const isPlain = Object.keys(options).every((name) => name === 'files')
  const shared = isPlain ? common.reserve(expect.getState().testPath, cached()) : undefined
  const dsh = shared ?? new Dsh(cached(options))
  let passed = true
  beforeAll(async () => {
    if (shared) await common.open(dsh, inject('template'), options.files)
    else await (await dsh.prepare(inject('template'))).start()
  })
  afterEach(({ task }) => {
    if (task.result?.state === 'fail') {
      passed = false
      console.error(dsh.output)
    }
    expectSoundRequests(dsh)
  })
  afterAll(() => (shared ? common.close(dsh, passed) : dsh.dispose()))
  return dsh
}
