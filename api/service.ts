import { UnreadableLog, UnwritableLog } from '../dsh/sessions/errors.ts'
import { parseIntent, requestOf, WRITE_NAMES } from '../projection/index.ts'
import { Queues } from '../workspace/queues.ts'
import type { Settings } from './config.ts'
import type { Actions, Caller, Performed, Reads, WriteName, Writes } from './contract.ts'
import type { Diagnostics } from './diagnostics.ts'
import { parse, writeOptions } from './input.ts'
import { UserLanguage } from './language.ts'
import type { Handler, Parts } from './route.ts'
import { ACTIONS, PRIVATE_READS, READS } from './routes.ts'
import { driveRuns, stopAttempt } from './runs.ts'
import { Refusal, refuse } from './sentences/index.ts'
import { write } from './write.ts'

export type AllReads = Reads & {
  [Name in keyof typeof PRIVATE_READS]: { answer: Exclude<Awaited<ReturnType<(typeof PRIVATE_READS)[Name]>>, Refusal> }
}

const isOperation = (name: keyof Writes): name is WriteName => !Object.hasOwn(ACTIONS, name)

/** Every read and write, by name, from unchecked input to plain data. The front ends know nothing else. */
export class Service {
  readonly reads = Object.keys(READS) as readonly (keyof Reads)[]
  readonly writes: readonly (keyof Writes)[] = [...WRITE_NAMES, ...(Object.keys(ACTIONS) as (keyof Actions)[])]
  readonly settings: Settings
  readonly diagnostics: Diagnostics
  readonly language: UserLanguage
  /** By session: the operations that may stop a turn. */
  readonly #queues = new Queues()

  constructor(private readonly parts: Parts) {
    this.settings = parts.settings
    this.diagnostics = parts.diagnostics
    this.language = new UserLanguage(parts.host.about)
    driveRuns(parts.host, (...call) => this.write(...call))
  }

  read<Name extends keyof AllReads>(
    name: Name,
    input: unknown,
    caller: Caller,
  ): Promise<AllReads[Name]['answer'] | Refusal> {
    return this.#run({ ...READS, ...PRIVATE_READS }[name] as Handler<AllReads[Name]['answer']>, input, caller)
  }

  async write<Name extends keyof Writes>(
    name: Name,
    input: unknown,
    caller: Caller,
  ): Promise<Writes[Name]['answer'] | Refusal> {
    if (!isOperation(name))
      return this.#run(ACTIONS[name as keyof Actions] as Handler<Writes[Name]['answer']>, input, caller)
    const done = await this.perform(name, input, caller)
    return done instanceof Refusal ? done : (done.answer as Writes[Name]['answer'])
  }

  /** As `write`, for a front end that words the operation's record in its own way. */
  async perform(op: WriteName, unchecked: unknown, caller: Caller): Promise<Performed | Refusal> {
    const options = parse(writeOptions, unchecked)
    if (options instanceof Refusal) return options
    const intent = parseIntent(op, unchecked)
    if (intent instanceof Refusal) return intent
    const run = (): Promise<Performed | Refusal> =>
      this.#run((_, call) => write(call, { ...options, intent }), unchecked, caller)
    const { sessionId, dryRun } = options
    if (dryRun) return run()
    const { waits } = requestOf(op)
    // It would wait for the end of a turn that waits for its answer.
    if ((waits || op === 'stop-run') && this.parts.host.isWithinTurn(sessionId)) return refuse('own-turn')
    const done = await (waits ? this.#queues.run(sessionId, run) : run())
    // The record of a stop does not wait, so that it overtakes an attempt whose files are still being written.
    if (op === 'stop-run' && !(done instanceof Refusal))
      await this.#queues.run(sessionId, () =>
        this.#run((_, { host }) => stopAttempt(host, sessionId), unchecked, caller),
      )
    return done
  }

  /** Never rejects: a fault is printed, and answered as a refusal. */
  async #run<Answer>(handler: Handler<Answer>, input: unknown, caller: Caller): Promise<Answer | Refusal> {
    try {
      return await handler(input, { ...this.parts, ...caller })
    } catch (error) {
      if (error instanceof UnwritableLog) return refuse('log-unwritable', error.message)
      if (error instanceof UnreadableLog) return refuse('log-unreadable', error.message)
      return this.diagnostics.fault(error as Error)
    }
  }
}
