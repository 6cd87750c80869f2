import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import type { Dsh } from '../../test/rig/dsh.ts'
import type { Session } from '../../test/rig/session.ts'
import { until } from '../harness/until.ts'
import type { Held } from '../model/reply.ts'
import { checkRecords, checkRequest, type Write } from './checks.ts'
import { chooseOperation } from './choose.ts'
import { Ledger } from './ledger.ts'
import { markedText } from './markers.ts'
import type { Improviser } from './model.ts'
import type { Random } from './random.ts'

export class Tally {
  readonly #counts = new Map<string, number>()

  add(name: string, count = 1): void {
    this.#counts.set(name, this.get(name) + count)
  }

  get(name: string): number {
    return this.#counts.get(name) ?? 0
  }

  toString(): string {
    const names = [...this.#counts.keys()].sort()
    return names.map((name) => `${String(this.get(name)).padStart(6)}  ${name}`).join('\n')
  }
}

export interface Setting {
  dsh: Dsh
  model: Improviser
  random: Random
  tally: Tally
}

/** One conversation of a soak. After each action, its log and the model's requests are checked. */
export class Run {
  readonly session: Session
  /** What has been done, for the report of a failure. */
  readonly actions: string[] = []
  readonly #setting: Setting
  /** How long each kind of action last took, which is the span that a kill is drawn from. */
  readonly #durations = new Map<string, number>()
  #ledger = new Ledger([])
  #stalled: Held | undefined

  constructor(session: Session, setting: Setting) {
    this.session = session
    this.#setting = setting
  }

  /** Makes one random action. With `kill`, DSH is killed at a random moment of it and started again. */
  async step(kill: boolean): Promise<void> {
    const { dsh, random, tally } = this.#setting
    const [name, act, write] = this.#choose()
    const label = write ? `${name} ${JSON.stringify(write.body).replaceAll('~', '')}` : name
    this.actions.push(kill ? `${label}, killed` : label)
    const started = performance.now()
    if (kill) {
      const killed = delay(random.below(Math.ceil(this.#durations.get(name) ?? 100))).then(() => dsh.kill())
      const cut = await act().then(
        () => false,
        (error) => (dsh.running ? Promise.reject(error) : true),
      )
      await killed
      this.#release()
      await dsh.start()
      tally.add('kills')
      if (cut) tally.add('kills in the middle of an action')
    } else {
      await act()
      this.#durations.set(name, performance.now() - started)
    }
    await this.#check(write)
  }

  /** Lets a running turn end, and counts what DSH did to the log. */
  async finish(): Promise<void> {
    const { tally } = this.#setting
    this.#release()
    await this.session.idle()
    await this.#check(undefined)
    for (const event of await this.session.history()) {
      if (event.type === 'compaction/prune') tally.add('tool results pruned')
      if (event.type !== 'compaction/summary') continue
      tally.add(event.data.sourceCommandId ? 'compactions by hand' : 'compactions by pressure')
    }
  }

  #choose(): [name: string, act: () => Promise<void>, write?: Write] {
    const { random } = this.#setting
    const roll = this.#stalled ? 100 : random.below(100)
    if (roll < 40 || this.#ledger.nodes.size === 0) return ['turn', () => this.#turn(this.session)]
    if (roll < 46) return ['stall', () => this.#stall()]
    if (roll < 49) return ['compact', async () => void (await this.session.command('/compact'))]
    if (roll < 51) return ['fork', async () => this.#turn(await this.session.fork())]
    const write: Write | undefined = chooseOperation(random, this.#ledger)
    return write ? [write.op, () => this.#operate(write), write] : this.#choose()
  }

  async #turn(session: Session): Promise<void> {
    await session.send(markedText(this.#setting.random, 400))
    await session.idle()
    this.#setting.tally.add(session === this.session ? 'turns' : 'turns in a fork')
  }

  /** Leaves a reply half streamed, so that the next operation meets a running turn. */
  async #stall(): Promise<void> {
    const { dsh, model, random } = this.#setting
    let reached = false
    this.#stalled = model.stall()
    void this.#stalled.reached.then(() => {
      reached = true
    })
    await this.session.send(markedText(random, 400))
    await until('half a reply', () => reached || !dsh.running)
  }

  async #operate(write: Write): Promise<void> {
    const { tally } = this.#setting
    const { body } = await this.session.post(`/${write.op}`, write.body)
    write.accepted = body.ok === true
    if (write.accepted) {
      for (const name of ['operations', `operations: ${write.op}`]) tally.add(name)
      if (this.#stalled) tally.add('operations during a running turn')
    } else {
      assert.equal(body.code, 'window-exceeded', String(body.error))
      tally.add('refused because the expansion would not fit')
    }
    this.#release()
    await this.session.idle()
  }

  #release(): void {
    this.#stalled?.release()
    this.#stalled = undefined
  }

  async #check(write: Write | undefined): Promise<void> {
    const { dsh, tally } = this.#setting
    const before = this.#ledger
    this.#ledger = new Ledger(await this.session.history())
    checkRecords(before.records, this.#ledger.records, write)
    const recorded = this.#ledger.records.length > before.records.length
    const expectation = (recorded && this.#ledger.afterRecord) || before.expectation()

    const refusals = dsh.model.refusals.map(
      ({ reason, request }) => `${request.kind}, ${request.tokens} tokens: ${reason}`,
    )
    assert.deepEqual(refusals, [], 'The model refused a request.')
    for (const request of dsh.model.all.splice(0)) {
      // The title is made from the raw log.
      if (request.kind === 'title') continue
      checkRequest(request, expectation)
      tally.add(`${request.kind} requests checked`)
    }
    const { body: state } = await this.session.get('/state')
    const { undo, redo, place } = this.#ledger
    assert.deepEqual(
      [state.canUndo, state.canRedo, state.pending !== null, state.problems],
      [undo.length > 0, redo.length > 0, place.marks.length > 0, []],
      'The state does not follow from the log.',
    )
  }
}
