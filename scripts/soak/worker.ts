import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, read } from '../../test/rig/samples.ts'
import type { WireMessage } from '../model/protocol.ts'
import type { Reply } from '../model/reply.ts'
import type { ModelRequest } from '../model/server.ts'
import { markedText, markersIn } from './markers.ts'
import type { Setting } from './run.ts'

/** One line that shows whether it is whole. Two of them never merge. */
export const fileText = ({ random }: Pick<Setting, 'random'>): string => `${markedText(random, 20)}.\n`

export const isWhole = (text: string): boolean => /^§\d+§ ~*\.\n$/.test(text)

const isReport = ({ role, text }: WireMessage): boolean => role === 'user' && text.startsWith('background job ')
const isPrompt = ({ role, text }: WireMessage): boolean => role === 'user' && text.startsWith('§')

export const inPlanMode = ({ messages }: ModelRequest): boolean =>
  messages.findLast(({ role, text }) => role === 'system' && text)?.text.includes('You are in plan mode') ?? false

/** Plays an agent that reads and writes files and starts background commands, and judges each request as it comes. */
export class Worker {
  readonly paths: string[]
  /** What went wrong, as sentences. A throw would only fail the request. */
  readonly faults: string[] = []
  /** Contents that the agent has replaced. */
  readonly replaced = new Set<string>()
  /** By a prompt's marker: whether the last request that ended on it was in plan mode. */
  readonly planned = new Map<string, boolean>()
  /** How many turns the user has asked for that have not begun. */
  asked = 0
  /** Turns were taken out, brought over or replayed, so a report that was delivered may now stand without its call. */
  isRearranged = false
  readonly #delivered = new Set<string>()
  readonly #setting: Setting
  #write: { path: string; text: string; before: string | undefined; seen: boolean } | undefined

  constructor(setting: Setting, folder: string) {
    this.#setting = setting
    this.paths = ['a.txt', 'b.txt', 'c.txt'].map((name) => `${folder}/${name}`)
    setting.dsh.model.respond = (request) => (request.kind === 'chat' ? this.#answer(request) : undefined)
  }

  contentOf(path: string): string | undefined {
    const file = join(this.#setting.dsh.workspace, path)
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined
  }

  /** Looks at what became of the last `write`. */
  settle(): void {
    const write = this.#write
    this.#write = undefined
    if (write?.before === undefined) return
    const done = this.contentOf(write.path) === write.text
    this.#setting.tally.add(done ? 'files overwritten after a read' : 'writes that DSH refused')
    if (done) this.replaced.add(write.before)
    if (done && !write.seen) this.faults.push(`${write.path} was overwritten unseen: it held ${write.before}`)
  }

  #answer(request: ModelRequest): Reply {
    const { tally, modelRandom: random } = this.#setting
    const { messages } = request
    this.settle()
    tally.add('chat requests checked')
    const started = markersIn(messages.flatMap(({ calls }) => calls.map(({ args }) => args)).join())
    const reported = messages.filter(isReport).flatMap(({ text }) => markersIn(text))
    const hasCall = (job: string): boolean => started.includes(job) || (this.isRearranged && this.#delivered.has(job))
    const strays = reported.filter((job, at) => !hasCall(job) || reported.indexOf(job) !== at)
    for (const job of reported) this.#delivered.add(job)
    if (strays.length > 0) this.faults.push(`The report of ${strays} is in another branch, or there twice.`)

    const fresh = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
    const prompt = fresh.findLast(isPrompt)
    if (fresh.some(({ role }) => role === 'tool') && !prompt) return random.percent(60) ? this.#step(request) : {}
    if (fresh.some(isReport)) {
      tally.add('reports delivered')
      // No tools, since the soak does not wait for a turn that a report starts.
      return {}
    }
    if (this.asked-- <= 0)
      this.faults.push(`The model was called unasked, on: ${fresh.map(({ text }) => text.slice(0, 80))}`)
    if (prompt) this.planned.set(markersIn(prompt.text).join(), inPlanMode(request))
    return this.#step(request)
  }

  #step({ raw }: ModelRequest): Reply {
    const { tally, modelRandom: random } = this.#setting
    const path = random.pick(this.paths) as string
    const text = fileText({ random })
    const before = this.contentOf(path)
    const roll = random.below(100)
    if (roll < 35) return { tools: [read(path)] }
    if (roll < 75) {
      this.#write = { path, text, before, seen: markersIn(before ?? '').every((marker) => raw.includes(marker)) }
      return { tools: [{ name: 'write', args: { file_path: path, content: text } }] }
    }
    if (roll < 85) {
      // A command need not read first. It moves the file into place, so that a kill cannot leave half of it.
      if (before) this.replaced.add(before)
      const draft = `${path}.tmp`
      return {
        tools: [bash(`mkdir -p "$(dirname ${path})" && echo '${text.trim()}' > ${draft} && mv ${draft} ${path}`)],
      }
    }
    tally.add('background commands')
    const { name, args } = bash(`sleep ${1 + random.below(3)} # ${markedText(random, 1)}`)
    return { tools: [{ name, args: { ...args, run_in_background: true } }] }
  }
}
