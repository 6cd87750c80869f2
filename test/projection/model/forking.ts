// A fork has no reference of its own. It is compared with its parent, and then has to stay sendable.
import { deepStrictEqual as same } from 'node:assert'
import { saidIn, textOf, treeOf } from '../../../projection/index.ts'
import { objections } from '../checks.ts'
import { spoken, wordsOf } from './laws.ts'
import { pick } from './world.ts'

const read = (chat) => spoken(chat.session.deriveMessages()).map((message) => `${message.id} ${textOf(message)}`)

const said = ({ projector }) => wordsOf(saidIn(projector.view).map(({ text }) => text.replace('-pruned', '')))

function forkOf(chat, n) {
  const ends = chat.session.snapshotEvents().filter(({ type }) => type === 'turn/end')
  const end = n % 2 ? chat.session.seq : pick(ends, n >> 1).seq + 1
  const fork = chat.fork(end)
  same([objections(fork.session.deriveMessages()), fork.state().problems], [[], []])
  same(fork.projector.view.note?.text, chat.projector.view.note?.text)
  if (n % 2) same([read(fork), fork.screen()], [read(chat), chat.screen()])
  // An edited summary stands for its turns, and may have come after the cut.
  const { view, state } = chat.projector
  if (![...state.surface.summaries.keys()].some((summary) => view.ownLayerOf(summary)))
    same(said(fork), said(chat).slice(0, said(fork).length))
  return [fork, end]
}

/** A fork at the end of any turn reads the start of what its parent reads, and at least that turn if it is visible. */
export function fork({ chat, reference, name }, { n, moves }) {
  const [fork, end] = forkOf(chat, n)
  // Summaries and pruning that came after the cut are not in the fork.
  if (reference.summaries.length === 0 && ![...reference.messages.values()].some(({ pruned }) => pruned)) {
    same(read(fork), read(chat).slice(0, read(fork).length))
    const events = chat.session.snapshotEvents().slice(0, end)
    const last = events.findLast(({ type }) => /message|result/.test(type))
    const holdsLast = (one) => read(one).some((line) => line.startsWith(`${last.data.message.id} `))
    if (last.type === 'assistant/message') same(holdsLast(fork), holdsLast(chat))
  }
  moves.reduce((one, move) => moveIn(one, move, name), fork)
}

function moveIn(chat, { op, n }, name) {
  if (op === 'fork') return forkOf(chat, n)[0]
  const node = pick(treeOf(chat.projector.view), n)?.node
  if (op === 'prompt') chat.say(name('prompt'), name('reply'))
  else if (chat.try(op, { node, keepLater: n % 3 > 0 })?.op === 'regenerate')
    chat.say([['notice', name('notice')]], name('reply'))
  same(objections(chat.session.deriveMessages()), [])
  same(read(chat.restart()), read(chat))
  return chat
}
