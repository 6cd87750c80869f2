// Random histories of all operations together, and how one is played.
import { ok, deepStrictEqual as same } from 'node:assert'
import * as fc from 'fast-check'
import { lineOf } from '../checks.ts'
import * as branching from './branching.ts'
import * as curating from './curating.ts'
import { fork } from './forking.ts'
import { compared, spoken } from './laws.ts'
import { World } from './world.ts'

const n = fc.nat(999)
const sometimes = fc.constantFrom(false, false, false, true)
const action = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields })

const role = fc.constantFrom('user', 'assistant')
const BATCHED = ['reply', 'thinking', 'all', 'retract', 'delete', 'pin']
const rewording = (...hows) => action('rewrite', { how: fc.constantFrom(...hows), role, n, m: n })
const rewrite = rewording(...BATCHED, 'restore', 'restore', 'image')
const insert = action('insert', { role, n, position: fc.constantFrom('after', 'before', undefined) })
/** The other operations that leave the head where it is. */
const curate = fc.oneof(
  action('replace', { role, n, m: n }),
  insert,
  action('substitute', { n }),
  action('clear', { n }),
  action('note', { n }),
  action('batch', { actions: fc.array(rewording(...BATCHED), { minLength: 1, maxLength: 4 }) }),
)
const turn = {
  /** How many parallel calls each step before the last makes. */
  calls: fc.array(fc.integer({ min: 1, max: 2 }), { maxLength: 2 }),
  /** `cut` is stopped with half a reply, `aborted` before any. */
  outcome: fc.constantFrom('completed', 'completed', 'completed', 'completed', 'error', 'aborted', 'cut'),
  steers: sometimes,
  /** An operation made while the first reply streams. */
  meanwhile: fc.option(fc.oneof(rewrite, insert), { freq: 2, nil: undefined }),
  compacts: sometimes.chain((does) => (does ? fc.record({ n, m: n }) : fc.constant(undefined))),
}
const prompt = action('prompt', {
  ...turn,
  images: fc.nat(2),
  skill: sometimes,
  reportFirst: sometimes,
  standing: sometimes,
})

const weighted = (weights) => fc.oneof(...weights.map(([weight, arbitrary]) => ({ weight, arbitrary })))

/** The actions that are one step of undo each. Those that start turns are given them by `turns`. */
const steps = (turns) => [
  [5, rewrite],
  [5, curate],
  [3, action('mark', { n })],
  [
    6,
    action('regenerate', {
      n,
      turns,
      scope: fc.constantFrom('reply', 'turn', 'step'),
      steered: sometimes,
      fresh: sometimes,
      rewords: fc.boolean(),
      later: fc.constantFrom('leave', 'keep', 'keep', 'replay'),
      tries: fc.constantFrom(0, 0, 0, 0, 2, 3),
    }),
  ],
  [2, action('carryOn', { n, turns, rewords: sometimes, keepLater: fc.boolean() })],
  [1, action('replay', { turns, ns: fc.array(n, { minLength: 1, maxLength: 3 }) })],
  [2, action('drop', { n })],
  [2, action('pick', { n })],
  [1, action('label', { n, removes: sometimes })],
  [1, action('goTo', { n })],
  [1, action('discard', { n })],
]

const IN_A_FORK = ['prompt', 'fork', 'regenerate', 'drop', 'pick', 'select', 'delete', 'restore', 'undo']

const turns = fc.array(fc.record(turn), { minLength: 1, maxLength: 3 })
const answered = fc.array(fc.record({ calls: turn.calls, outcome: fc.constant('completed') }), {
  minLength: 1,
  maxLength: 3,
})
const step = weighted([
  [7, prompt],
  ...steps(turns),
  [3, action('retry', { turns })],
  [2, action('resumeRun', { turns })],
  [1, action('stopRun')],
  [2, action('fork', { n, moves: fc.array(fc.record({ op: fc.constantFrom(...IN_A_FORK), n }), { maxLength: 4 }) })],
  [3, action('compact', { n })],
  [3, action('select', { n })],
  [3, action('undo')],
  [2, action('redo')],
  [2, action('cancel', { n, report: fc.record(turn) })],
  [1, action('report', turn)],
  [1, action('prune', { n })],
  [1, action('restart')],
  [1, action('comeBack', { n, prompt })],
  [3, action('roundTrip', { actions: fc.array(weighted(steps(answered)), { minLength: 1, maxLength: 3 }) })],
])

/** Makes some operations, undoes them all and redoes them all. Each request and screen on the way must recur exactly. */
function roundTrip(world, { actions }) {
  const now = () => {
    const { changes, pinned, pending } = world.chat.state()
    const marks = changes.map(({ stamp: _, ...change }) => change)
    const sent = spoken(world.chat.session.deriveMessages())
    // After a compaction a turn brings standing context anew, which costs every branch its signatures.
    const request =
      world.standing && world.reference.summaries.length > 0 ? compared(world.api, sent.map(lineOf)) : sent
    return [request, world.chat.screen(), marks, pinned.toSorted(), pending?.text]
  }
  const seen = [now()]
  for (const one of actions) {
    if (play(world, one)) seen.push(now())
    world.check()
  }
  for (const before of seen.slice(0, -1).reverse()) {
    ok(branching.undo(world))
    same(now(), before)
  }
  for (const after of seen.slice(1)) {
    ok(branching.redo(world))
    same(now(), after)
  }
}

const ACTIONS = { ...curating, ...branching, fork, roundTrip }
const play = (world, one) => (one.type in ACTIONS ? ACTIONS[one.type](world, one) : world[one.type](one))

export const history = fc
  .tuple(prompt, fc.array(step, { minLength: 1, maxLength: 20, size: 'max' }))
  .map(([first, rest]) => [first, ...rest])

export function playAll(actions, api, tally) {
  const world = new World(api, tally, play)
  for (const one of actions) {
    play(world, one)
    world.check()
  }
  branching.revisit(world)
  branching.checkReachable(world)
  return world.chat
}
