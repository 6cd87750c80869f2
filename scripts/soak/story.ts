import assert from 'node:assert/strict'
import { modelOf } from '../../test/rig/home.ts'
import { Session } from '../../test/rig/session.ts'
import { until } from '../harness/until.ts'
import type { Held } from '../model/reply.ts'
import { anyOf, checkRecords, checkText, meeting, startsTurn, type Write } from './checks.ts'
import { chooseDraft, type Draft, messageDraws } from './choose.ts'
import { type Draws, sequelDraws, turnDraws } from './choose-turns.ts'
import { type Choice, type Expectation, Ledger } from './ledger.ts'
import { markedImage, markedText, markersIn, seenIn } from './markers.ts'
import { Improviser } from './model.ts'
import { type Action, Run, type Setting } from './run.ts'

/** What the ledger cannot foresee, since it knows nothing of summaries or providers. */
const REFUSALS = ['window-exceeded', 'summary-edited', 'signed-reasoning', 'needs-whole-turn']
const RUNS = ['replay', 'try several', 'resend and replay later prompts']

/** A conversation that takes every operation in a small window. Each request is compared with the ledger. */
export class Story extends Run {
  readonly #model: Improviser
  /** The request behind each record of the log. */
  readonly #writes: Choice[] = []
  #ledger = new Ledger([], [])
  #stalled: Held | undefined
  /** What held during the action before this one. */
  #lately: Expectation[] = []
  /** Every marker that has left DSH. */
  readonly #sent = new Set<string>()

  constructor(session: Session, setting: Setting) {
    super(session, setting)
    this.#model = new Improviser(setting.dsh, setting.modelRandom)
  }

  /** It also counts what DSH did to the log. */
  async finish(): Promise<void> {
    const { tally } = this.setting
    this.#release()
    await this.session.idle()
    await this.#check()
    // The control: the search has found these markers, before they were removed.
    const { removed } = this.#ledger.expectation()
    tally.add('markers sent and then removed', [...this.#sent].filter((marker) => removed.has(marker)).length)
    for (const event of await this.session.history()) {
      if (event.type === 'compaction/prune') tally.add('tool results pruned')
      if (event.type !== 'compaction/summary') continue
      tally.add(event.data.sourceCommandId ? 'compactions by hand' : 'compactions by pressure')
    }
  }

  protected async choose(wantsRun: boolean): Promise<Action> {
    const { random } = this.setting
    const action = (name: string, act: Action['act'], write?: Write): Action => ({
      name,
      ...(write && { detail: write.body, runs: RUNS.includes(write.kind) }),
      act,
      check: async (killed) => {
        if (killed) this.#release()
        if (killed && write && startsTurn(write)) await this.checkRunRests()
        return this.#check(write)
      },
    })
    const writing = (write: Write): Action => action(write.kind, () => this.#operate(write), write)
    const ledger = this.#ledger
    const draws = { ...messageDraws(random, ledger), ...turnDraws(random, ledger) }
    const due = wantsRun
      ? this.#draw(draws, RUNS)
      : !this.#stalled && random.percent(70) && this.#draw(sequelDraws(random, ledger))
    if (due) return writing(due)
    const roll = this.#stalled ? 100 : random.below(100)
    if (roll < 36 || this.#ledger.tree.nodes.length === 0) return action('turn', () => this.#turn(this.session))
    if (roll < 42) return action('stall', () => this.#stall())
    if (roll < 45) return action('compact', () => this.session.command('/compact'))
    if (roll < 47) return action('fork', async () => this.#turn(await this.session.fork()))
    if (roll < 49) return action('export', () => this.#export())
    if (roll < 51) return action('copy', () => this.#copy())
    const draft = roll < 55 && chooseDraft(random, this.#ledger)
    if (draft) return this.#drafting(draft)
    const write = this.#draw(draws, random.percent(12) ? ['undo', 'redo'] : undefined)
    return write ? writing(write) : this.choose(false)
  }

  /** One of these kinds that applies, and mostly the one that has been made least, so that a short soak has them all. */
  #draw(draws: Draws, among = Object.keys(draws)): Write | undefined {
    const { random, tally } = this.setting
    const kinds = random.shuffled(among)
    for (const kind of kinds) tally.add(`story: ${kind}`, 0)
    if (random.percent(70)) kinds.sort((a, b) => tally.get(`story: ${a}`) - tally.get(`story: ${b}`))
    for (const kind of kinds) {
      const choice = draws[kind]?.()
      if (choice && !(choice.meets && this.#stalled)) return { ...choice, kind }
    }
    return undefined
  }

  async #turn(session: Session): Promise<void> {
    const { dsh, random, tally } = this.setting
    const images = Array.from({ length: random.percent(20) ? 1 + random.below(2) : 0 }, markedImage)
    await dsh.remote.prompt(session.id, [...images, { type: 'text', text: markedText(random, 400) }])
    await session.idle()
    tally.add(session === this.session ? 'turns' : 'turns in a fork or a copy')
  }

  /** Leaves a reply half streamed, so that the next operation meets a running turn. */
  async #stall(): Promise<void> {
    await this.#halfway(() => this.session.send(markedText(this.setting.random, 400)))
  }

  async #halfway(start: () => Promise<unknown>, earlier = 0): Promise<void> {
    let reached = false
    this.#stalled = this.#model.stall(earlier)
    void this.#stalled.reached.then(() => {
      reached = true
    })
    if ((await start()) !== false) await until('half a reply', () => reached || !this.setting.dsh.running)
  }

  async #export(): Promise<void> {
    const { text } = (await this.session.get<{ text: string }>('/export', { format: 'json' })).body
    checkText('The export', text, { ...this.#ledger.expectation(), required: [] })
    this.setting.tally.add('exports checked')
  }

  /** The copy's whole log is checked here, and its first request like any other. */
  async #copy(): Promise<void> {
    const { dsh, tally } = this.setting
    const expectation = this.#ledger.expectation()
    const { body } = await this.session.post<{ sessionId?: string; code?: string }>('/copy')
    if (!body.sessionId) return assert.deepEqual([body.code, expectation.required], ['nothing-to-copy', []])
    const copy = new Session(dsh, body.sessionId)
    checkText('The log of a clean copy', JSON.stringify(await copy.log()), expectation)
    tally.add('clean copies checked')
    await this.#turn(copy)
  }

  #drafting({ body, expectation }: Draft): Action {
    return {
      name: 'draft',
      detail: body,
      act: async () => {
        const { code = 'written' } = (await this.session.post<{ code?: string }>('/draft', body)).body
        assert.ok(['written', 'draft-failed'].includes(code), code)
        this.setting.tally.add(`drafts of a ${body.purpose}`)
      },
      check: () => this.#check(undefined, expectation),
    }
  }

  async #operate(write: Write): Promise<void> {
    const { random, tally } = this.setting
    const refusals = this.#stalled && write.op === 'label' ? ['running-step'] : REFUSALS
    const post = async (): Promise<boolean> => {
      write.accepted = (await this.operate(write.op, write.body, refusals)).ok === true
      return write.accepted
    }
    if (write.meets === 'failure') this.#model.fail()
    if (this.#stalled) {
      if (await post()) tally.add('operations during a running turn')
    } else if (write.meets === 'stop') {
      await this.#halfway(post, random.below(2))
      if (write.accepted) await this.operate('stop-run', {}, [])
    } else await post()
    this.#release()
    await this.settled()
  }

  #release(): void {
    this.#model.release()
    this.#stalled = undefined
  }

  /** A draft has an expectation of its own. */
  async #check(write?: Write, own?: Expectation): Promise<void> {
    const before = this.#ledger
    const events = await this.session.history()
    const recorded = checkRecords(before.records, events, write)
    this.#writes.push(...recorded)
    if (write && recorded[0]) this.setting.tally.add(`story: ${write.kind}`)
    this.#ledger = new Ledger(events, this.#writes, before.records.length)
    const expectations = own ? [own] : recorded.length > 0 ? this.#ledger.afterRecords : [before.expectation()]
    const isCalled = this.setting.dsh.model.requests.length > 0
    assert.ok(!(write && isCalled) || recorded.some(startsTurn), 'The model was called unasked.')
    this.#checkRequests(expectations)

    const { body: state } = await this.session.get('/state')
    const { undos, redos, place } = this.#ledger.steps
    assert.deepEqual(
      [state.canUndo, state.canRedo, state.pending !== null, state.problems],
      [undos.length > 0, redos.length > 0, place.marks.length > 0, []],
      'The state does not follow from the log.',
    )
  }

  /** Removed text is looked for in the address, the headers and the whole body of every request, of any kind. */
  #checkRequests(expectations: Expectation[]): void {
    const { dsh, tally } = this.setting
    for (const request of dsh.model.all.splice(0)) {
      const { kind, provider, whole } = request
      tally.add(`${kind} requests checked`)
      if (kind === 'title') continue
      const expected = kind === 'chat' ? meeting(request, expectations) : anyOf(expectations)
      checkText(`A ${kind} request`, seenIn(request), expected)
      checkText(`What was sent beside a ${kind} request`, whole, { ...expected, required: [] })
      if (kind === 'chat') assert.equal(modelOf(provider).provider, expected.provider ?? modelOf('deepseek').provider)
      if (provider !== 'deepseek') tally.add('requests to another provider')
      if (whole.includes('dsh_session_log')) tally.add("requests with DSH's log")
      if (request.messages.some(({ images }) => images.length > 0)) tally.add('requests with an image')
    }
    const now = this.#ledger.expectation()
    const lately = anyOf([...this.#lately, ...expectations, now])
    this.#lately = [...expectations, now]
    for (const { path, text } of dsh.model.traffic.received.splice(0)) {
      checkText(`A request to ${path}`, text, lately)
      for (const marker of markersIn(text)) this.#sent.add(marker)
    }
  }
}
