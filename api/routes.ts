/** Every route of the service by its name, but for the operations, which the core declares. */

import { evidenceOf } from '../dsh/readers/evidence.ts'
import {
  contextOf,
  detailOf,
  findTarget,
  listOf,
  messagesOf,
  outlineOf,
  stateOf,
  targetNode,
  treeOf,
  turnOf,
} from '../projection/index.ts'
import { attachment, image } from './attachments.ts'
import { withLabel } from './config.ts'
import type { Actions, Config, Reads, State } from './contract.ts'
import { copy, draft, exported } from './curating.ts'
import { doctor } from './doctor.ts'
import { dismissErasure, erase, erasedDrafts, erasure } from './erase.ts'
import { changes } from './files/changes.ts'
import { listInput as filesInput, progressInput } from './files/input.ts'
import { errorsOf, found } from './find.ts'
import { followState, stopParked } from './follow.ts'
import {
  configInput,
  contextInput,
  diagnosticInput,
  dryRunInput,
  listInput,
  noInput,
  parse,
  targetInput,
  treeInput,
} from './input.ts'
import { listing, previews, prompts } from './listing.ts'
import { readOnly } from './plan.ts'
import { revise } from './revise.ts'
import { type Call, type Handler, inSession, taking } from './route.ts'
import { haltOf } from './runs.ts'
import { failureOf, Refusal, sentenceOf } from './sentences/index.ts'
import { weaverMessage, weaverState } from './time-weaver.ts'

type Handlers<Table extends { [Name in keyof Table]: { answer: object } }> = {
  [Name in keyof Table]: Handler<Table[Name]['answer']>
}

const state = inSession(noInput, async (conversation, _, call): Promise<State> => {
  const { host, language } = call
  const [followed, files] = await Promise.all([
    followState(call, conversation),
    call.files.state(conversation, language),
  ])
  const { projector } = conversation
  const folded = projector.remembered('state', (composition) => ({
    ...stateOf(composition),
    outline: projector.inUse
      ? outlineOf(composition, host.pricer.of, () => host.pricer.request(conversation))
      : undefined,
  }))
  const [refusal, halt] = [readOnly(call, conversation), haltOf(conversation)]
  return {
    ...folded,
    ...errorsOf(conversation, folded.failures),
    readOnly: refusal ? sentenceOf(refusal, language) : null,
    runHalt: halt ? failureOf(halt, language) : null,
    ...followed,
    files,
  }
})

const context = inSession(contextInput, (conversation, { previews }, { host }) => {
  const metering = {
    price: host.pricer.counted,
    // The system prompt is among the entries.
    overhead: { system: 0, tools: host.pricer.tools(conversation) },
    contextWindow: conversation.envelope().contextWindow ?? null,
    sent: conversation.lastRequest(),
  }
  return contextOf(conversation.projector.composition(), metering, previews)
})

const message = inSession(targetInput, ({ projector: { view } }, target) => {
  const logged = findTarget(view, target)
  return logged instanceof Refusal ? logged : detailOf(view, logged)
})

const tree = inSession(treeInput, async (conversation, { discarded, last }, { files }) => {
  const filesOf = await files.changedBy(conversation)
  return { nodes: treeOf(conversation.projector.view, { discarded, last, filesOf }) }
})

const evidence = inSession(targetInput, (conversation, target) => {
  const { view } = conversation.projector
  const node = targetNode(view, target)
  return node instanceof Refusal ? node : evidenceOf(conversation, messagesOf(turnOf(view, node)))
})

function saveConfig(input: unknown, { settings }: Call): { config: Config } | Refusal {
  const parsed = parse(configInput.and(dryRunInput), input)
  if (parsed instanceof Refusal) return withLabel(parsed)
  const { dryRun, ...change } = parsed
  return settings.update(change, dryRun)
}

export const READS: Handlers<Reads> = {
  list: inSession(listInput, ({ projector }, { limit = 0 }) => listOf(projector.composition(), limit)),
  message,
  state,
  context,
  tree,
  evidence,
  find: found,
  export: exported,
  attachment,
  models: async (_, { host }) => ({ models: await host.models.list() }),
  files: inSession(filesInput, (conversation, input, { files, language }) => files.list(conversation, input, language)),
  changes,
  'files/progress': inSession(progressInput, (_, { sessionId, seen }, { files, signal }) =>
    files.progress(sessionId, seen, signal),
  ),
  erasure,
  config: (_, { settings }) => settings.read(),
}

export const ACTIONS: Handlers<Actions> = {
  draft,
  revise,
  copy,
  erase,
  'erasure/dismiss': dismissErasure,
  'erasure/drafts': erasedDrafts,
  // A long text does not fit into an address, and a secret should not stand in one.
  find: found,
  'stop-parked': stopParked,
  config: saveConfig,
  diag: taking(diagnosticInput.and(dryRunInput), ({ dryRun, ...diagnostic }, { diagnostics }) => {
    if (!dryRun) diagnostics.browser(diagnostic)
    return {}
  }),
}

/** The reads that serve one front end alone, and so are no part of `/api/retcon` or `ctx.retcon`. */
export const PRIVATE_READS = { listing, previews, prompts, doctor, weaverState, weaverMessage, image }
