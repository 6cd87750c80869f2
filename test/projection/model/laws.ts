// What has to hold after every action: the request, the chat, History and the export all show the reference's path.
import { ok, deepStrictEqual as same } from 'node:assert'
import { StoredConversation } from '../../../dsh/sessions/conversation.ts'
import { Composition, saidIn, stateOf, textOf, treeOf } from '../../../projection/index.ts'
import { lineOf, objections } from '../checks.ts'
import { isAside, isClosing, leadsTo, nodesTo, pathTo, subtree } from './branches.ts'

const ids = (messages) => messages.map(({ id }) => id)
const isFiller = ({ id }) => id.endsWith(':filler')
const isNote = ({ id }) => id.endsWith(':note')
const isStanding = ({ id }) => id.startsWith('standing')

/** Without what is on no branch. */
export const spoken = (messages) =>
  messages.filter((message) => !isFiller(message) && !isStanding(message) && !isNote(message))

export const wordsOf = (texts) =>
  texts
    .join(' ')
    .replace(/\[[^\]]*\]|<[^>]*>|\([^)]*\)|\w+: /g, ' ')
    .split(/\s+/)
    .filter((word) => word && word !== '.' && !word.startsWith('standing'))

/** Which reasoning survives on a signing API is judged by its signature. */
export const compared = (api, lines) =>
  api === 'anthropic-messages' ? lines.map((line) => line.replace(/<[^>]*> /, '')) : lines

/** `asked`: the model is about to answer. */
export function checkRequest({ chat, reference, api }, asked) {
  const messages = chat.session.deriveMessages()
  const signs = api === 'anthropic-messages'
  same(objections(messages, { asked, reasons: !signs }), [])
  same(reference.objectionsToSummaries(), [])
  same(messages.filter(isNote).map(textOf), reference.note.text ? [reference.note.text] : [])
  const history = messages.filter((message) => !isNote(message))
  for (const [index, message] of history.entries()) {
    const neighbours = [history[index - 1], history[index + 1]].map((one) => one?.role ?? 'assistant')
    if (isFiller(message)) same(neighbours, ['assistant', 'assistant'])
  }
  if (chat.surface().some(({ data }) => data.id?.startsWith('standing'))) same(messages.filter(isStanding).length, 1)

  // How the plugin words its request to the model is not promised, only that the instruction is in it.
  const asking = (message) => `user: ${/instruction\d+/.exec(textOf(message)) ?? ''}`
  const lines = spoken(messages).map((message) => (message.id.startsWith('notice') ? asking : lineOf)(message))
  const expected = reference.lines()
  const order = reference.order()
  const answer = order.includes(reference.sinceNotice[0]) ? order.slice(order.indexOf(reference.sinceNotice[0])) : []
  expected.splice(expected.length - reference.lines(answer).length, 0, ...reference.asked())
  same(compared(api, lines), compared(api, expected))
}

/** A reply keeps its reasoning only after the very prefix that it was signed over. */
export function checkSignatures({ chat, signed, lastReplacement }) {
  const messages = chat.session.deriveMessages()
  for (const [index, message] of messages.entries()) {
    const then = signed.get(message.id)
    if (!then || message.role !== 'assistant') continue
    const reasons = message.content.some(({ type }) => type === 'reasoning')
    same(reasons, message.source.replayState !== undefined)
    // DSH's own compaction also changes a prefix, and the plugin leaves that as DSH has it.
    const prefix = messages.slice(0, index + 1).map(lineOf)
    const isNative = (lines) => lines.some((line) => /summary|pruned/.test(line))
    if (then.seq < lastReplacement && (isNative(prefix) || isNative(then.prefix))) continue
    if (reasons) same(prefix, then.prefix)
  }
}

/** Event by event, the same words in the same order; and the same messages where nothing had to be flattened. */
export function checkSlots({ chat }) {
  const messages = chat.session.deriveMessages()
  const slots = chat.surface().flatMap(({ seq }) => chat.projector.composition().messageAt(seq) ?? [])
  same(objections(slots), [])
  if (slots.length === messages.length && !chat.projector.state.notes.everSet) same(slots, messages)
  else same(wordsOf(slots.map(textOf)), wordsOf(messages.map(textOf)))
}

/** Folds the log anew, which has to give the same. Reading that fold's whole tree leaves the live one as lazy as it is. */
export function checkCold({ chat }) {
  const cold = new StoredConversation(chat.session.header, chat.session.snapshotEvents()).projector
  same(cold.composition().request(), chat.session.deriveMessages())
  // Nothing runs in a session that is only stored.
  const { run, ...state } = chat.state()
  same(stateOf(cold.composition()), { ...state, run: run && { ...run, running: false } })
  return cold
}

export function checkScreen({ chat, reference }) {
  const { canUndo, canRedo, pending, run, turnCount, revision } = chat.state()
  same(
    [canUndo, canRedo, pending !== null],
    [reference.undo.length > 0, reference.redo.length > 0, reference.pending !== undefined],
  )
  const progress = reference.run && [reference.run.done, reference.run.asks.length, reference.run.running]
  same(run ? [run.done, run.total, run.running] : undefined, progress)
  if (revision > 0) same(turnCount, reference.turns().length)
  // The page draws a removed message that DSH has no row for as removed. DSH's own rows are hidden.
  const isDrawn = (one) => one.inserted || one.hasNoRow || one.kind === 'result' || !reference.now(one.id).removed
  same(chat.screen(), ids(reference.order().filter((one) => isDrawn(one) && !reference.isOrphan(one))))
}

export function checkExport({ chat, reference }) {
  if (reference.summaries.some(({ changes }) => changes.some(({ alike }) => !alike))) return
  const said = reference.order().filter(({ id, kind }) => kind !== 'skill' || reference.now(id).role === 'assistant')
  same(wordsOf(saidIn(chat.projector.view).map(({ text }) => text)), wordsOf(reference.lines(said)))
}

/** Both have the same tree. Gives each node of the reference the `name` that requests call it by. */
export function checkTree({ reference }, { state: { timeline } }) {
  const match = (expected, node) => {
    expected.name = timeline.idOf(node)
    const children = node.children()
    same(ids(children.map(({ logged }) => logged)).sort(), ids(expected.children.map(({ message }) => message)).sort())
    for (const child of expected.children) {
      const at = children.findIndex(({ logged }) => logged.id === child.message.id)
      match(child, children.splice(at, 1)[0])
    }
  }
  match(reference.root, timeline.root)
}

/** The end of History is all that the whole has under one node, and holds each turn after the `earlier` ones. */
function checkEndOfHistory(tree, end, earlier) {
  const under = new Set([end[0]?.parentNode])
  const expected = tree.filter(({ node, parentNode }) => under.has(parentNode) && under.add(node))
  const byNode = (nodes) => Object.fromEntries(nodes.map((one) => [one.node, one]))
  same(byNode(end), byNode(expected))
  for (const { node, visible, position } of tree) ok(!visible || position <= earlier || under.has(node))
}

/** History has each prompt and closing reply of each branch that is not put aside, and numbers them as the pagers do. */
export function checkHistory({ chat, reference }, cold) {
  const tree = treeOf(cold.view)
  const all = subtree(reference.root).slice(1)
  const byName = new Map(all.map((node) => [node.name, node]))
  const isSaid = ({ message }) => message.kind === 'prompt' || isClosing(message)
  /** A range may hold on only some of the branches under a node that is not visible. */
  const isReplaced = (node) => {
    const ends = leadsTo(node, reference.head) ? [reference.head] : subtree(node).filter((end) => !end.children[0])
    return ends.map((end) => reference.isReplaced(node.message, pathTo(end)))
  }
  const isThere = (node) => !isAside(node) && !node.message.absent
  const listed = new Set(tree.map(({ node }) => byName.get(node)))
  // A reply is closing no more once a later one of the same turn is there.
  const ends = (node) =>
    node.message.kind === 'prompt' ||
    reference.endsUnder(node).some((end) => reference.turnOf(node, end).at(-1) === node)
  for (const node of all) {
    if (listed.has(node)) ok(isThere(node) && isReplaced(node).includes(false), `History has ${node.message.id}`)
    else
      ok(
        !isThere(node) || !isSaid(node) || isReplaced(node).includes(true) || !ends(node),
        `History lacks ${node.message.id}`,
      )
  }
  for (const last of [1, 3]) checkEndOfHistory(tree, treeOf(cold.view, { last }), reference.turns().length - last)
  const turns = reference.turns()
  for (const { node, parentNode, visible, position } of tree) {
    const one = byName.get(node)
    same(visible, leadsTo(one, reference.head))
    same(
      byName.get(parentNode),
      nodesTo(one.parent).findLast((above) => listed.has(above)),
    )
    if (visible) same(position, turns.findIndex((turn) => turn.includes(one)) + 1)
  }
  same(
    chat.state().pagers.map(({ node, current, nodes }) => [node, current + 1, nodes]),
    tree
      .filter(({ visible, versions }) => visible && versions > 1)
      .map(({ node, version, parentNode }) => [
        node,
        version,
        tree.filter((one) => one.parentNode === parentNode).map((one) => one.node),
      ]),
  )
  const named = (names) => names.filter(Boolean).sort()
  const shown = named(tree.map(({ label }) => label))
  ok(shown.every((name) => all.some(({ label }) => label === name)))
  for (const node of listed) if (node.label) ok(tree.find((one) => one.node === node.name).label)
}

/** What each of the newest branches would send, for as long as nobody changes a message. */
export function requestsOfBranches({ chat, reference, api }) {
  const ends = subtree(reference.root).filter(({ children }) => children.length === 0)
  const names = [reference.head, ...ends.slice(-4)].flatMap(({ parent, name }) => (parent ? name : []))
  return () => {
    const { view, state } = chat.projector
    const sent = (name) => new Composition(view.at(state.timeline.byId(name, state.messages))).messages
    // Standing context that DSH sends anew is before the replies of every branch, and costs them their signatures.
    return names.map((name) => compared(api, spoken(sent(name)).map(lineOf)))
  }
}
