import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { foldedRows } from '../../ui/history/folds.ts'
import { pointAt, pointsOf } from '../../ui/history/points.ts'
import { replayAt, runOf } from '../../ui/history/replays.ts'

/** Each word is a node, `name<parent`, in log order. A capital starts a prompt, and `head` ends the visible path. */
function tree(words: string, head?: string) {
  const pairs = words.split(' ').map((word) => word.split('<'))
  const seqOf = (name) => pairs.findIndex(([own]) => own === name)
  const nodes = pairs.map(([preview, parent], seq) => ({
    ...{ seq, node: preview, preview, parentNode: parent ?? null, visible: false },
    role: /^[A-Z]/.test(preview) ? 'user' : 'assistant',
  }))
  for (let node = nodes[seqOf(head)]; node; node = nodes[seqOf(node.parentNode)]) node.visible = true
  return nodes
}

const drawn = (nodes) =>
  pointsOf(nodes).map(
    ({ depth, prompt, reply }) => `${'  '.repeat(depth)}${prompt?.preview ?? '-'} ${reply?.preview ?? '-'}`,
  )

test('a branch that was left stands whole before the point that took its place', () => {
  expect(drawn(tree('A a<A B<a b<B C<b c<C c2<C B2<a b2<B2', 'b2'))).toEqual([
    'A a',
    '  B b',
    '    C c',
    '  C c2',
    'B2 b2',
  ])
})

test('an older version can be the visible one', () => {
  expect(drawn(tree('A a<A a2<A B<a b<B', 'b'))).toEqual(['  A a2', 'A a', 'B b'])
})

test('after a rewind of the first prompt no point is visible', () => {
  expect(drawn(tree('A a<A B<a b<B'))).toEqual(['  A a', '  B b'])
})

test('a failed turn, a turn without a prompt and a reply that is being regenerated are points too', () => {
  expect(drawn(tree('A B<A b<B report<b C<report c<C', 'C'))).toEqual(['A -', 'B b', '- report', '  C c', 'C -'])
})

test('a reply leads to its point, and a prompt to that of its reply in use, or else of its newest', () => {
  const points = pointsOf(tree('A a<A a2<A B<a2 b<B b2<B B2<a2 b3<B2 b4<B2', 'b'))
  const replies = ['a', 'a2', 'B', 'B2'].map((node) => pointAt(points, { node }).reply.preview)
  expect(replies).toEqual(['a', 'a2', 'b', 'b4'])
})

test('long branches that were left fold into one row, beside which a named point stays, and short ones do not', () => {
  const nodes = tree('A a<A B<a b<B C<b c<C D<c d<D E<d e<E b2<B B2<a b3<B2 F<b3 f<F f2<F', 'f2')
  nodes.find(({ node }) => node === 'd').label = 'works'
  const rows = (...opened) => foldedRows(pointsOf(nodes), new Set(opened))
  const lines = (rows) => rows.map(({ key, fold }) => (fold ? `${fold.branches}: ${fold.points.length}` : key))
  expect(lines(rows())).toEqual(['a', '2: 5', 'd', 'b3', 'f', 'f2'])
  expect(lines(rows(rows()[1].key))).toEqual(['a', '2: 5', 'b', 'c', 'd', 'e', 'b2', 'b3', 'f', 'f2'])
})

test('a replay takes the later prompts of the visible path, of another branch, or of the version that was resent', () => {
  const nodes = tree('A a<A B<a b<B C<b c<C D<c d<D B2<a b2<B2', 'b2')
  function runAt(node) {
    const replay = replayAt(pointAt(pointsOf(nodes), { node }))
    return runOf(replay, replay.later)
  }
  expect(runAt('a')).toEqual(['regenerate', { node: 'B2', scope: 'turn', replayLater: true }])
  expect(runAt('c')).toEqual(['replay', { prompts: [6] }])
  expect(runAt('b2')).toEqual(['replay', { prompts: [4, 6] }])
  expect(runAt('d')).toBeUndefined()
})

test('in any tree every node has a row, no reply has two, and the unindented rows are the visible path', () => {
  const shape = fc.array(fc.tuple(fc.boolean(), fc.nat()), { minLength: 1, maxLength: 30 })
  const check = (choices, head) => {
    const names = choices.map(([prompt], at) => `${prompt ? 'P' : 'r'}${at}`)
    const words = names.map((name, at) => [name, names.slice(0, at)[choices[at][1] % (at + 1)] ?? []].flat().join('<'))
    const nodes = tree(words.join(' '), names[head % names.length])
    const points = pointsOf(nodes)
    const nodesOf = (some) => some.flatMap(({ prompt, reply }) => [prompt ?? [], reply ?? []].flat())
    expect(new Set(nodesOf(points))).toEqual(new Set(nodes))
    expect(new Set(points.map(({ key }) => key)).size).toBe(points.length)
    expect(nodesOf(points.filter(({ depth }) => depth === 0))).toEqual(nodes.filter(({ visible }) => visible))
  }
  fc.assert(fc.property(shape, fc.nat(), check), { seed: 1, numRuns: 300 })
})

test('a path of 20,000 turns does not overflow the stack', () => {
  const nodes = Array.from({ length: 40_000 }, (_, seq) => ({
    ...{ seq, node: `${seq}`, parentNode: seq ? `${seq - 1}` : null, visible: true },
    role: seq % 2 ? 'assistant' : 'user',
  }))
  expect(foldedRows(pointsOf(nodes), new Set())).toHaveLength(20_000)
})
