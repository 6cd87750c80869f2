import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import type { Dsh } from '../../test/rig/dsh.ts'
import type { Session } from '../../test/rig/session.ts'
import { until } from '../harness/until.ts'
import { followsCompaction } from './checks.ts'
import type { Random } from './random.ts'

export class Tally {
  readonly #counts = new Map<string, number>()

  add(name: string, count = 1): void {
    this.#counts.set(name, this.get(name) + count)
  }

  get(name: string): number {
    return this.#counts.get(name) ?? 0
  }

  /** The kinds of operation that a story has offered and never made. */
  get missing(): string[] {
    return [...this.#counts].flatMap(([name, count]) => (count === 0 && name.startsWith('story: ') ? [name] : []))
  }

  toString(): string {
    const names = [...this.#counts.keys()].sort()
    return names.map((name) => `${String(this.get(name)).padStart(6)}  ${name}`).join('\n')
  }
}

export interface Setting {
  dsh: Dsh
  random: Random
  /** The model draws apart, so that the actions do not depend on how often it is asked. */
  modelRandom: Random
  tally: Tally
}

export interface Action {
  name: string
  /** For the report of a failure. */
  detail?: object
  /** It starts a run of at least two attempts. */
  runs?: boolean | undefined
  act(): Promise<unknown>
  /** Runs once DSH is up again, if it was killed. */
  check(killed: boolean): Promise<void>
}

/** A kill in a run comes up to this long after its first request, which reaches into the second attempt. */
const INTO_A_RUN_MS = 250

/** One conversation of a soak: random actions, each of them checked. */
export abstract class Run {
  readonly session: Session
  /** What has been done, for the report of a failure. */
  readonly actions: string[] = []
  protected readonly setting: Setting
  /** How long each kind of action last took, which is the span that a kill is drawn from. */
  readonly #durations = new Map<string, number>()
  #restarted = 0

  constructor(session: Session, setting: Setting) {
    this.session = session
    this.setting = setting
  }

  /** With `wantsRun` it is a run, where the conversation allows one. */
  protected abstract choose(wantsRun: boolean): Promise<Action>

  /** Lets what is still running end, and checks once more. */
  abstract finish(): Promise<void>

  /** Makes one random action. With `kill`, DSH is killed at a random moment of it and started again: half the time in a run. */
  async step(kill: boolean): Promise<void> {
    const { dsh, random, tally } = this.setting
    const wantsRun = kill && 2 * tally.get('kills inside a run') <= tally.get('kills')
    const { name, detail, runs, act, check } = await this.choose(wantsRun)
    const label = detail ? `${name} ${JSON.stringify(detail).replaceAll('~', '')}` : name
    this.actions.push(kill ? `${label}, killed` : label)
    const started = performance.now()
    if (kill) {
      const wait = random.below(runs ? INTO_A_RUN_MS : Math.ceil(this.#durations.get(name) ?? 100))
      const asked = dsh.model.requests.length
      let isOver = false
      const acting = act()
        .then(
          () => false,
          (error) => (dsh.running ? Promise.reject(error) : true),
        )
        .finally(() => {
          isOver = true
        })
      const killing = async (): Promise<void> => {
        if (runs) await until('the run to begin', () => isOver || dsh.model.requests.length > asked)
        await delay(wait)
        await dsh.kill()
      }
      const [cut] = await Promise.all([acting, killing()])
      await dsh.start()
      this.#restarted = performance.now()
      tally.add('kills')
      if (cut) tally.add('kills in the middle of an action')
    } else {
      await act()
      this.#durations.set(name, performance.now() - started)
    }
    for (const { reason, request } of dsh.model.refusals.splice(0)) {
      assert.ok(
        followsCompaction(reason, request, await this.session.history()),
        `The model refused a ${request.kind} request of ${request.tokens} tokens: ${reason}`,
      )
      tally.add('signatures broken by a compaction')
    }
    await check(kill)
  }

  protected async runLeft(): Promise<{ running: boolean } | null> {
    return (await this.session.get<{ run: { running: boolean } | null }>('/state')).body.run
  }

  /** Waits for the turn, and for a run that goes on after it. */
  protected async settled(): Promise<void> {
    await until('the run to end', async () => !(await this.runLeft())?.running)
    await this.session.idle()
  }

  /** DSH has been started again, and is made to load the session. Nothing of a run may go on by itself. */
  protected async checkRunRests(): Promise<void> {
    const { dsh, tally } = this.setting
    await dsh.rpc('commands/list', { args: { agentId: this.session.id } })
    await this.settled()
    const calls = dsh.model.traffic.received.filter(({ time }) => time > this.#restarted).map(({ path }) => path)
    assert.deepEqual(calls, [], 'The model was called unasked after a restart.')
    if (await this.runLeft()) tally.add('kills inside a run')
  }

  /** Posts an operation, and returns the answer. Only the refusals with these codes are expected. */
  protected async operate(op: string, input: object, refusals: readonly string[]): Promise<Record<string, unknown>> {
    const { tally } = this.setting
    const { body } = await this.session.post(`/${op}`, input)
    assert.ok(body.ok || refusals.includes(String(body.code)), `${body.code}: ${body.error}`)
    tally.add(body.ok ? 'operations' : `refused: ${body.code}`)
    return body
  }
}
