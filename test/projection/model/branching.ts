// The actions that move the head, or start a turn.
import { ok, deepStrictEqual as same } from 'node:assert'
import { isAside, isClosing, leadsTo, nodesTo, subtree } from './branches.ts'
import { requestsOfBranches } from './laws.ts'
import { pick as choose } from './world.ts'

const ids = (nodes) => nodes.map(({ message }) => message.id)
const everyNode = ({ reference }) => subtree(reference.root).filter(({ message }) => message && !message.absent)

/** Which node of the reference the projection's head is at, for the choices that no promise settles. */
function headOf(world, name = world.chat.projector.state.timeline.idOf(world.chat.projector.view.head)) {
  return subtree(world.reference.root).find((node) => node.name === name)
}

/** An action that makes a version changes no request that an existing branch would send, and opens no replaced range. */
const additive = (action) => (world, input) => {
  const { reference } = world
  const requests = requestsOfBranches(world)
  const [before, replaced] = [requests(), reference.path.filter((message) => reference.isReplaced(message))]
  const done = action(world, input)
  if (input.turns?.some(({ meanwhile, compacts }) => meanwhile || compacts)) return done
  same(requests(), before)
  same(ids(reference.nodes().filter(({ message }) => replaced.includes(message) && !reference.isReplaced(message))), [])
  return done
}

/** Plays the attempt that the last record started. */
function attempt(world, ask, turn, known = {}) {
  const { reference, chat } = world
  const end = reference.attempt(ask, { id: chat.projector.state.records.applied.at(-1).id, ...known })
  const answered = world.turn(() => world.user('notice'), ask.continues ? { ...turn, meanwhile: undefined } : turn)
  const start = end(answered)
  world.failed = answered ? undefined : { ask, start, step: known.step }
  const { run } = reference
  if (!run || run.step !== known.step) return answered
  const isBehind = answered || (run.kind === 'tries' && turn.outcome !== 'aborted')
  run.done += isBehind ? 1 : 0
  run.running &&= isBehind
  if (run.done === run.asks.length) reference.run = undefined
  return answered
}

/** As the service's driver does, for as many attempts as there are `turns`. */
function drive(world, turns) {
  for (const turn of turns) {
    world.check()
    const { run } = world.reference
    if (!run?.running || !world.try('resume-run', {})) return
    attempt(world, run.asks[run.done], turn, { step: run.step })
  }
}

function start(world, kind, asks, [turn, ...turns]) {
  const run = kind && { kind, asks, done: 0, running: true, step: Symbol() }
  world.reference.run = run
  const answered = attempt(world, asks[0], turn, { step: run?.step })
  drive(world, turns)
  return answered
}

const hasLater = ({ reference }, node) => reference.nodes().at(-1) !== node

function isReplayable({ reference }, { message }) {
  const { removed, role } = reference.now(message.id)
  return message.kind === 'prompt' && !removed && role === 'user'
}

export const regenerate = additive((world, { n, scope, steered, fresh, later, rewords, tries, turns }) => {
  const { reference } = world
  const nodes = reference.nodes().filter(({ message }) => !rewords || /prompt|result/.test(message.kind))
  const target = n % 2 ? nodes.at(-1) : choose(nodes, n)
  if (!target) return false
  const instruction = steered && !tries ? world.name('instruction') : undefined
  const text = rewords && !tries ? world.name('new') : undefined
  const each = tries ? Array.from({ length: tries }, () => ({ instruction: world.name('instruction') })) : undefined
  const [keepLater, replayLater] = [later === 'keep', later === 'replay' && !tries]
  const input = { target: target.message.id, scope, instruction, fresh, text, keepLater, replayLater, tries: each }
  const made = world.try('regenerate', input)
  if (!made) return false

  const turn = reference.turnOf(target)
  const last = turn.at(-1)
  const redone = made.wholeTurn || tries ? 'turn' : text ? 'step' : scope
  const rest = turn.slice({ turn: 0, step: turn.indexOf(target) + 1, reply: -1 }[redone])
  const isRedone = ({ message }) =>
    (message.kind === 'reply' && !reference.isReplaced(message)) || (text && reference.now(message.id).range)
  const from = rest.find(isRedone)?.parent ?? last
  const { removed, role } = reference.now(last.message.id)
  const isAboutReply = instruction && !fresh && !text && scope !== 'step' && (made.wholeTurn || from === last.parent)
  const ask = {
    from,
    last,
    instruction,
    showsReply: isAboutReply && isClosing(last.message) && !removed && role === 'assistant',
    wording: text && { node: target, text },
    keeps: keepLater && hasLater(world, last) && reference.head,
  }
  const after = replayLater ? reference.nodes().filter((node) => !leadsTo(node, from)) : []
  const replays = after
    .filter((node) => isReplayable(world, node))
    .map(({ message }) => ({ prompt: message, readOn: reference.head }))
  const kind = each ? 'tries' : replays.length > 0 ? 'replay' : undefined
  for (const name of [kind, text && 'new wording', ask.keeps && 'keeping']) if (name) world.tally(`regenerate: ${name}`)
  return start(world, kind, each?.map((one) => ({ ...ask, ...one })) ?? [ask, ...replays], turns)
})

export const carryOn = additive((world, { n, rewords, keepLater, turns }) => {
  const { reference } = world
  const last = choose(
    reference
      .nodes()
      .filter(({ message }) => message.kind === 'reply')
      .reverse(),
    n % 2 ? 0 : n,
  )
  const text = rewords ? world.name('new') : undefined
  if (!last || !world.try('continue', { target: last.message.id, text, keepLater })) return false
  const keeps = keepLater && hasLater(world, last) && reference.head
  return start(world, undefined, [{ from: last.parent, last, continues: { text }, keeps }], turns)
})

export const retry = additive((world, { turns: [turn, ...turns] }) => {
  const { reference, failed } = world
  const made = world.try('retry', {})
  if (!made) return false
  // A model that would refuse the steps as they now read redoes the whole turn.
  const from = made.head && nodesTo(reference.head).find(({ message }) => message.id === made.head)
  if (from) Object.assign(failed, { ask: { ...failed.ask, from }, start: undefined })
  const resumes = reference.run?.kind === 'replay' && reference.run.step === failed.step
  reference.run = resumes ? { ...reference.run, running: true } : undefined
  const answered = attempt(world, failed.ask, turn, { start: failed.start, step: resumes ? failed.step : undefined })
  drive(world, turns)
  return answered
})

export const replay = additive((world, { ns, turns }) => {
  const { reference, chat } = world
  const readsAlike = ({ message }) => message.changes.every(({ range }) => !range)
  const nodes = everyNode(world).filter((node) => isReplayable(world, node) && readsAlike(node))
  const prompts = ns.flatMap((n) => choose(nodes, n)?.message ?? [])
  if (!world.try('replay', { prompts: prompts.map(({ id }) => chat.seq(id)) })) return false
  return start(
    world,
    'replay',
    prompts.map((prompt) => ({ prompt, readOn: reference.head })),
    turns,
  )
})

export function stopRun(world) {
  world.try('stop-run', {}, () => Object.assign(world.reference.run, { running: false }))
}

export const resumeRun = additive((world, { turns }) => {
  const { run } = world.reference
  if (!run || !world.try('resume-run', {})) return
  run.running = true
  attempt(world, run.asks[run.done], turns[0], { step: run.step })
  drive(world, turns.slice(1))
})

export const drop = additive((world, { n }) => {
  const { reference } = world
  const at = n % reference.turns().length
  return world.try('drop', { turnAt: at + 1 }, () => reference.drop(reference.turns()[at]))
})

export const pick = additive((world, { n }) => {
  const { reference } = world
  const node = choose(
    everyNode(world).filter(({ message }) => !reference.path.includes(message)),
    n,
  )
  const mirror = ({ target, rest }) => {
    const isNew = ({ message }) => !reference.path.includes(message)
    const turns = reference.endsUnder(node).map((end) => reference.turnOf(node, end).filter(isNew))
    const turn = turns.find((one) => String(ids(one)) === String([target, ...rest]))
    ok(turn, `${[target, ...rest]} is not the turn of ${node.message.id}`)
    reference.pick(turn.map(({ message }) => message))
  }
  return node !== undefined && world.try('pick', { node: node.name }, mirror)
})

export function mark(world, { n }) {
  const node = choose(
    world.reference.nodes().filter(({ message }) => message.kind === 'prompt'),
    n,
  )
  return node !== undefined && world.try('mark', { target: node.message.id }, () => world.reference.mark(node))
}

/** Chance alone seldom leaves a rewind pending, with a report that came meanwhile. */
export function cancel(world, { n, report }) {
  if (!world.reference.pending && mark(world, { n }) && n % 2) world.report(report)
  world.try('cancel', {}, () => world.reference.cancel())
}

function pageTo(world, node) {
  const { reference } = world
  const ends = reference.endsUnder(node)
  const mirror = () => {
    ok(ends.includes(headOf(world)), `paging to ${node.message.id} ends at ${headOf(world).message.id}`)
    reference.page(headOf(world))
  }
  if (!world.try('select', { node: node.name }, mirror) && world.idle) ok(reference.nodes().includes(node))
}

export function select(world, { n }) {
  const node = choose(
    everyNode(world).filter((one) => !leadsTo(one, world.reference.head)),
    n,
  )
  if (node) pageTo(world, node)
}

/** Goes to the point after a turn, by its name or by one of its messages. */
export function goTo(world, { n }) {
  const { reference } = world
  const named =
    n % 2
      ? choose(
          subtree(reference.root).filter(({ label }) => label),
          n,
        )
      : undefined
  const node = named ?? choose(everyNode(world), n)
  if (!node) return false
  const points = named ? [named] : reference.endsUnder(node).map((end) => reference.turnOf(node, end).at(-1))
  return world.try('select', named ? { label: named.label.toUpperCase() } : { node: node.name, exact: true }, () => {
    ok(points.includes(headOf(world)))
    reference.go(headOf(world), false)
    world.tally(named ? 'select: label' : 'select: exact')
  })
}

export function label(world, { n, removes }) {
  const { reference } = world
  const turn = choose(reference.turns(), n)
  const name = removes ? undefined : world.name('name')
  const mirror = () => reference.label(turn.findLast((node) => node.label) ?? turn.at(-1), name)
  return turn !== undefined && world.try('label', { node: turn[0].name, name: name ?? '' }, mirror)
}

/** The version goes from where it parts from the others, or else with its whole turn. */
export function discard(world, { n }) {
  const { reference, chat } = world
  const node = choose(
    everyNode(world).filter((one) => !isAside(one)),
    n,
  )
  const mirror = ({ at }) => {
    const { timeline, messages } = chat.projector.state
    const first = headOf(world, timeline.idOf(timeline.resolve(at, messages)))
    const openings = reference.endsUnder(node).map((end) => reference.turnOf(node, end)[0])
    ok(leadsTo(first, node) && openings.some((opening) => leadsTo(opening, first)))
    ok(openings.includes(first) || first.parent.children.length > 1)
    ok(!leadsTo(first, headOf(world)) && !isAside(headOf(world)))
    reference.discard(first, leadsTo(first, reference.head) ? headOf(world) : undefined)
  }
  return node !== undefined && world.try('discard', { node: node.name }, mirror)
}

/** No undo hides a message that was sent on the branch that it returns to. */
export function undo(world) {
  const { reference, chat } = world
  const step = reference.undo.at(-1)
  const isBack = step?.leaves && leadsTo(step.head, reference.head) && step.head !== reference.head
  const before = chat.screen()
  const done = world.try('undo', {}, () => reference.takeBack())
  if (done && isBack && !step.pending) {
    same(chat.screen(), before)
    world.tally('undo on the branch that was left')
  }
  return done
}

export function redo(world) {
  return world.try('redo', {}, () => world.reference.repeat())
}

/** Rewinds, pages back to the branch that was left, writes on there, and undoes the rewind. Chance alone seldom does. */
export function comeBack(world, { n, prompt }) {
  const last = world.reference.nodes().at(-1)
  if (!mark(world, { n })) return
  pageTo(world, last)
  world.prompt(prompt)
  undo(world)
}

/** Pages to the oldest branches, which later operations must have left readable. */
export function revisit(world) {
  for (const end of everyNode(world)
    .filter(({ children }) => children.length === 0)
    .slice(0, 3)) {
    pageTo(world, end)
    world.check()
  }
}

/** With every overlay restored, each message can be selected, and is then read: itself, or in a summary. */
export function checkReachable(world) {
  const { chat } = world
  const changed = chat.projector.view
    .stamps()
    .flatMap(({ logged, overlay }) => (overlay.layers.length > 0 ? [logged.id] : []))
  // A summary's own edit goes first, outer summaries before inner ones, and a step before its results.
  const rank = (id) => (id.startsWith('summary') ? -chat.seq(id) : chat.seq(id))
  for (const target of changed.sort((a, b) => rank(a) - rank(b))) same(chat.try('restore', { target }).op, 'restore')
  for (const id of new Set(ids(everyNode(world)))) {
    chat.try('select', { target: id })
    const { view, lines, state } = chat.projector
    const logged = state.messages.byId(id)
    ok(chat.screen().includes(id), `${id} is not on screen`)
    ok(
      lines.some(({ anchor }) => anchor.original === logged || view.spans(anchor, logged)),
      `${id} is not read`,
    )
  }
}
