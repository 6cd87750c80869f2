/** Each subcommand: the call of the service that it makes, and how it words the answer. */
import type { Caller, WriteName, Writes } from '../contract.ts'
import type { Restored } from '../files/contract.ts'
import { Refusal, refuse, SENTENCES, type Sentences } from '../sentences/index.ts'
import type { AllReads, Service } from '../service.ts'
import { changesText, previewText, restoredText } from './files.ts'
import { OPERATIONS } from './operations.ts'
import type { Subcommand } from './parse.ts'
import { turnsText } from './turns.ts'

type Input = { sessionId: string; targets?: object[]; overwrite?: string }
type Run = (service: Service, input: Input, caller: Caller) => Promise<string | Refusal>
type Wording<Answer> = (answer: Answer, sentences: Sentences) => string

const reading =
  <Name extends keyof AllReads>(name: Name, wording: Wording<AllReads[Name]['answer']>): Run =>
  async (service, input, caller) => {
    const answer = await service.read(name, input, caller)
    return answer instanceof Refusal ? answer : wording(answer, SENTENCES[caller.language])
  }

const writing =
  <Name extends keyof Writes>(name: Name, wording: Wording<Writes[Name]['answer']>): Run =>
  async (service, input, caller) => {
    const answer = await service.write(name, input, caller)
    return answer instanceof Refusal ? answer : wording(answer, SENTENCES[caller.language])
  }

/** A replay takes seqs, and a command also the numbers of turns. */
async function seqsOf(
  service: Service,
  { sessionId, targets = [] }: Input,
  caller: Caller,
): Promise<number[] | Refusal> {
  const seqs = []
  for (const target of targets) {
    const message = await service.read('message', { ...target, sessionId }, caller)
    if (message instanceof Refusal) return message
    seqs.push(message.seq)
  }
  return seqs
}

const performing =
  (op: WriteName): Run =>
  async (service, input, caller) => {
    const prompts = input.targets && (await seqsOf(service, input, caller))
    if (prompts instanceof Refusal) return prompts
    const performed = await service.perform(op, { ...input, prompts }, caller)
    if (performed instanceof Refusal) return performed
    const { answer, operation, seq } = performed
    const { restored = [], skipped = [] }: Partial<Restored> = answer
    if (input.overwrite && restored.length + skipped.length === 0) return refuse('not-listed', input.overwrite)
    const { done, files, command } = SENTENCES[caller.language]
    const lines = [operation && done[op]?.(seq, operation as never), restoredText(answer, files)]
    return lines.filter(Boolean).join('\n') || command.unchanged
  }

const itsText = ({ text }: { text: string }): string => text

const listingChanges = reading('changes', (changes, { files }) => changesText(changes, files))

/** In the order that help lists them. `help` itself runs nothing. */
export const SUBCOMMANDS: (Subcommand & { run?: Run })[] = [
  { name: 'list', words: ['limit?'], run: reading('listing', itsText) },
  { name: 'prompts', words: [], run: reading('prompts', itsText) },
  { name: 'turns', words: [], run: reading('tree', turnsText) },
  ...OPERATIONS.map((subcommand) => ({ ...subcommand, run: performing(subcommand.op) })),
  {
    name: 'stop-parked',
    words: [],
    run: writing('stop-parked', ({ stopped }, { command }) =>
      command.stopped(stopped.map(({ label }) => `\n- ${label}`).join('')),
    ),
  },
  { name: 'draft', words: ['start', 'end', 'purpose?'], run: writing('draft', itsText) },
  {
    name: 'revise',
    words: ['seq', 'passage', '…instruction'],
    run: writing('revise', ({ alternatives }) => alternatives.map((text, at) => `${at + 1}. ${text}`).join('\n')),
  },
  { name: 'copy', words: [], run: writing('copy', ({ sessionId }, { command }) => command.copied(sessionId)) },
  {
    name: 'find',
    words: ['…text'],
    seeks: true,
    quotes: true,
    // A command's answer goes into the log, so it does not quote what may be a secret.
    run: reading('find', ({ total, matches }, { command }) => {
      const seqs = new Set(matches.map(({ seq }) => `[${seq}]`))
      return (command.found(total) + [...seqs].join(' ')).trimEnd()
    }),
  },
  // A command's answer goes into the log, so its pictures are only named.
  { name: 'export', words: ['format?'], fixed: { pictures: false }, run: reading('export', itsText) },
  {
    name: 'export-prose',
    words: ['format?'],
    fixed: { pictures: false, prose: true },
    run: reading('export', itsText),
  },
  {
    name: 'list-files',
    words: ['target?'],
    run: reading('files', (preview, { files }) => previewText(preview, files)),
  },
  { name: 'changes', words: ['target?'], run: listingChanges },
  { name: 'changes-from', words: ['against', 'target?'], run: listingChanges },
  { name: 'doctor', words: [], run: reading('doctor', itsText) },
  { name: 'help', words: ['subcommand?'] },
]
