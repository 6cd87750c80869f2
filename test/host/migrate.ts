import { registerHooks } from 'node:module'
import { importPinned } from '../../scripts/harness/paths.ts'
import type { Log } from '../rig/log.ts'

// The second migration packs stream chunks with a class from a `dsh-llm` that does not install beside it. This one
// keeps them unpacked, which the format allows.
const ACCUMULATOR = `export class AssistantStreamAccumulator {
  records = []
  push({ time, chunk }) { this.records.push({ type: 'chunk', time, chunk }) }
  snapshot() { return this.records }
}`

async function load() {
  const hooks = registerHooks({
    resolve: (specifier, context, next) =>
      specifier === '@deepseek-ai/dsh-llm'
        ? { url: `data:text/javascript,${encodeURIComponent(ACCUMULATOR)}`, shortCircuit: true }
        : next(specifier, context),
  })
  const names = ['', '-v0-to-v1', '-v1-to-v2', '-v2-to-v3'].map((step) => `@deepseek-ai/dsh-session-format${step}`)
  try {
    return Object.assign({}, ...(await Promise.all(names.map((name) => importPinned('migration', name)))))
  } finally {
    hooks.deregister()
  }
}

/** A log as DSH's published migrations leave it, in format 3. It throws where they refuse the log. */
export async function migrate({ header, events }: Log): Promise<Log> {
  const dsh = await load()
  const decoder = dsh.releasedV0SessionFormatCodec.createDecoder(header, 'strict')
  const decoded = new dsh.SessionFormatEventCollector()
  for (const event of events) decoder.decodeRow(event, decoded)
  let log = { header: decoder.header, inheritedEventCount: decoder.finish(decoded), events: decoded.values }

  for (const migration of [dsh.sessionFormatV0ToV1, dsh.sessionFormatV1ToV2, dsh.sessionFormatV2ToV3]) {
    const targetHeader = migration.migrateHeader(log.header)
    const stage = migration.createStage({
      sourceHeader: log.header,
      targetHeader,
      sourceInheritedEventCount: log.inheritedEventCount,
      sourceKind: log.header.version === 0 ? 'decoded' : 'transformed',
    })
    const output = new dsh.SessionFormatEventCollector()
    for (const event of log.events) stage.transformEvent(event, output)
    log = { header: targetHeader, inheritedEventCount: stage.finish(output), events: output.values }
  }
  return dsh.restoreReleasedV3Artifact(log, new Set([...dsh.RELEASED_V2_EVENT_TYPES, 'system/message']))
}
