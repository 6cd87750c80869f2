import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { Session } from '../../test/rig/session.ts'
import { writeFiles } from '../harness/files.ts'
import { markedText, markersIn } from './markers.ts'
import { type Action, Run, type Setting } from './run.ts'
import { fileText, isWhole, Worker } from './worker.ts'

interface TreeNode {
  seq: number
  role: string
  preview: string
  visible: boolean
}

type Disk = (string | undefined)[]

/** The soak draws these blindly, and a report can start a turn at any moment. */
const REFUSALS = [
  'nothing-to-undo',
  'nothing-to-redo',
  'nothing-to-cancel',
  'nothing-to-regenerate',
  'running-step',
  'not-visible',
  'already-visible',
  'unknown-label',
  'no-run',
  'files-in-doubt',
]

/** The longest background command, in milliseconds. */
const LONGEST = 3000

/** A conversation that works on files, in the background and in plan mode. It is judged by requests and by the disk. */
export class Work extends Run {
  readonly #worker: Worker
  /** What the user wrote last, by path. */
  readonly #byHand = new Map<string, string>()
  /** By a prompt's marker: the disk when it was sent, as long as nothing but the agent has changed the disk since. */
  readonly #disks = new Map<string, Disk>()
  /** What the user has just set, which the next turn must obey. */
  #plan: boolean | undefined
  #label = 'none yet'

  constructor(session: Session, setting: Setting) {
    super(session, setting)
    this.#worker = new Worker(setting, session.id)
  }

  async finish(): Promise<void> {
    await delay(LONGEST)
    await this.session.idle()
    await this.#check()
  }

  protected async choose(wantsRun: boolean): Promise<Action> {
    const { random } = this.setting
    const roll = wantsRun ? 100 : this.actions.length > 0 ? random.below(100) : 0
    if (!wantsRun && roll > 0 && (await this.runLeft()) && random.percent(70)) return this.#running('resume-run', {})
    if (roll < 38) return this.#turn()
    if (roll < 43) return this.#editByHand()
    if (roll < 49) return this.#togglePlan()
    if (roll < 53)
      return { name: 'wait', act: () => delay(LONGEST / 2).then(() => this.session.idle()), check: () => this.#check() }

    const { nodes } = (await this.session.get<{ nodes: TreeNode[] }>('/tree')).body
    const prompt = random.pick(nodes.filter(({ role, visible }) => role === 'user' && visible).slice(-3))
    const other = random.pick(nodes.filter(({ visible }) => !visible).slice(-6))
    const files = random.percent(70)
    if (prompt && (wantsRun || random.percent(15))) return this.#run(prompt, files)
    if (random.percent(30) && prompt) return this.#rearrange(prompt, other, files)
    if (roll < 68 && prompt) return this.#rewind(prompt, files)
    if (roll < 76 && prompt) return this.#redo(prompt, files)
    if (roll < 82 && other) return this.#move('select', { seq: other.seq, files })
    if (roll < 85 && prompt) return this.#move('files', { seq: prompt.seq })
    if (roll < 89) return this.#deleteResult()
    return this.#move(random.pick(['undo', 'undo', 'redo', 'cancel']) as string, {})
  }

  #turn(): Action {
    const { random, tally } = this.setting
    const text = markedText(random, 10)
    const marker = markersIn(text).join()
    const plan = this.#plan
    const act = async (): Promise<void> => {
      this.#disks.set(marker, this.#disk())
      this.#worker.asked = 1
      await this.session.send(text)
      await this.session.idle()
      tally.add('turns')
    }
    return { name: 'turn', detail: { text }, act, check: (killed) => this.#check(killed, [marker, plan]) }
  }

  #editByHand(): Action {
    const { dsh, random, tally } = this.setting
    const [path, text] = [random.pick(this.#worker.paths) as string, fileText(this.setting)]
    const act = async (): Promise<void> => {
      await writeFiles(dsh.workspace, { [path]: text })
      this.#byHand.set(path, text)
      this.#disks.clear()
      tally.add('files changed by hand')
    }
    return { name: 'edit by hand', detail: { path, text }, act, check: () => this.#check() }
  }

  #togglePlan(): Action {
    const on = this.setting.random.percent(60)
    const act = async (): Promise<void> => {
      await this.session.command(on ? '/plan' : '/plan off')
      this.#plan = on
    }
    return { name: 'plan mode', detail: { on }, act, check: (killed) => this.#check(killed) }
  }

  async #deleteResult(): Promise<Action> {
    const results = (await this.session.history()).filter(({ type }) => type === 'tool/result')
    const seq = this.setting.random.pick(results.slice(-3))?.seq
    return seq === undefined ? this.#turn() : this.#move('delete', { seq })
  }

  /** With its files, a rewind gives the disk back as it was; cut short, it has done all of that or none. */
  #rewind({ seq, preview }: TreeNode, files: boolean): Action {
    const [before, wanted] = [this.#disk(), this.#disks.get(markersIn(preview).join())]
    const move = this.#move('mark', { seq, files, unsure: files })
    const check = async (killed: boolean): Promise<void> => {
      await move.check(killed)
      const now = this.#disk()
      if (!files) assert.deepEqual(now, before, 'Files were changed unasked.')
      if (!files || !wanted || (killed && isDeepStrictEqual(now, before))) return
      assert.deepEqual(now, wanted, 'The files are not as they were before that prompt.')
      if (!isDeepStrictEqual(now, before)) this.setting.tally.add('restores compared with the disk of that time')
    }
    const act = async (): Promise<void> => {
      if (files) await this.#giveUpUnsure(seq)
      await move.act()
    }
    return { ...move, act, check }
  }

  /** What the user saves while a job runs is listed as unsure, and `unsure: true` is their word that it may go. */
  async #giveUpUnsure(seq: number): Promise<void> {
    type Listed = { preview?: { files: { path: string; unsure?: true }[] } }
    const { preview } = (await this.session.post<Listed>('/mark', { seq, files: true, dryRun: true })).body
    for (const { path, unsure } of preview?.files ?? []) {
      const own = unsure && this.#byHand.get(path)
      if (!own || this.#worker.replaced.has(own)) continue
      this.#worker.replaced.add(own)
      this.setting.tally.add('changes by hand that were listed as unsure')
    }
  }

  #redo({ seq, preview }: TreeNode, files: boolean): Action {
    const marker = markersIn(preview).join()
    const plan = this.#worker.isRearranged ? undefined : this.#worker.planned.get(marker)
    const move = this.#move('regenerate', { seq, scope: 'turn', files }, 1)
    return { ...move, check: (killed) => this.#check(killed, [marker, plan]) }
  }

  /** The operations on whole turns. */
  #rearrange({ seq }: TreeNode, other: TreeNode | undefined, files: boolean): Action {
    const [op, input] = this.setting.random.pick<[string, object]>([
      ['drop', { seq, files }],
      ['pick', { seq: other?.seq ?? seq, files }],
      ['discard', { seq: other?.seq ?? seq }],
      ['label', { seq, name: `point ${this.actions.length}` }],
      ['select', { label: this.#label, files }],
    ]) as [string, object]
    if (op === 'label') this.#label = `point ${this.actions.length}`
    if (op === 'drop' || op === 'pick') this.#worker.isRearranged = true
    return this.#move(op, input)
  }

  #run({ seq }: TreeNode, files: boolean): Action {
    const tries = [{ instruction: 'One way.' }, { instruction: 'Another.' }]
    if (this.setting.random.percent(60)) return { ...this.#running('regenerate', { seq, tries, files }), runs: true }
    this.#worker.isRearranged = true
    return { ...this.#running('replay', { prompts: [seq, seq] }), runs: true }
  }

  /** What starts or resumes a run of two attempts. */
  #running(op: string, input: object): Action {
    const move = this.#move(op, input, 2)
    const check = async (killed: boolean): Promise<void> => {
      if (killed) await this.checkRunRests()
      await move.check(killed)
    }
    return { ...move, check }
  }

  /** It may ask the model for as many `turns`. */
  #move(op: string, input: object, turns = 0): Action {
    const act = async (): Promise<void> => {
      this.#worker.asked = turns
      this.#plan = undefined
      if (op !== 'delete') this.#disks.clear()
      const { ok, restored } = await this.operate(op, input, REFUSALS)
      if (ok) this.setting.tally.add(`work: ${op}${'tries' in input ? ' with tries' : ''}`)
      if (Array.isArray(restored)) this.setting.tally.add('files restored', restored.length)
      await this.settled()
    }
    return { name: op, detail: input, act, check: (killed) => this.#check(killed) }
  }

  #disk(): Disk {
    return this.#worker.paths.map((path) => this.#worker.contentOf(path))
  }

  /** `planned` is a prompt's marker, and whether its turn had to run in plan mode. */
  async #check(killed = false, [marker = '', plan]: [string?, (boolean | undefined)?] = []): Promise<void> {
    const worker = this.#worker
    const { dsh, tally } = this.setting
    if (killed) {
      // The answer waits for a restore that was cut short.
      await this.session.get('/files')
      this.#disks.clear()
      this.#plan = undefined
    }
    worker.settle()
    dsh.model.all.length = 0
    dsh.model.traffic.reset()
    assert.deepEqual(worker.faults, [])
    for (const path of worker.paths) {
      const [content, own] = [worker.contentOf(path), this.#byHand.get(path)]
      assert.ok(content === undefined || isWhole(content), `${path} is half written.`)
      if (own && !worker.replaced.has(own)) assert.equal(content, own, `The user's own ${path} is lost.`)
    }
    if (killed || plan === undefined || !worker.planned.has(marker)) return
    assert.equal(worker.planned.get(marker), plan, 'The turn ran in the wrong mode.')
    tally.add(plan ? 'turns checked to be in plan mode' : 'turns checked to be out of plan mode')
  }
}
