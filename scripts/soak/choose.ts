import type { Ledger, Node } from './ledger.ts'
import { markedText } from './markers.ts'
import type { Random } from './random.ts'

export interface Choice {
  op: string
  body: Record<string, unknown>
}

/** An operation that applies to the conversation as the ledger has it, or undefined when the one drawn does not. */
export function chooseOperation(random: Random, ledger: Ledger): Choice | undefined {
  const path = ledger.path()
  // Mostly recent messages, or rewinds would keep the conversation too short to be compacted.
  const reach = random.percent(80) ? path.slice(-6) : path
  const text = (): string => markedText(random, 600)
  const role = (): string | undefined => random.pick(['user', 'assistant'])
  const on = (op: string, nodes: Node[], body: object = {}): Choice | undefined => {
    const node = random.pick(nodes)
    return node && { op, body: { messageId: node.id, ...body } }
  }
  const plain = (op: string, applies: boolean): Choice | undefined => (applies ? { op, body: {} } : undefined)
  const kind = (name: Node['kind']): Node[] => reach.filter((node) => node.kind === name)

  const replace = (): Choice | undefined => {
    const start = random.pick(reach.filter((node) => node.kind !== 'result'))
    const end = start && path[path.indexOf(start) + random.below(3)]
    return end && { op: 'replace', body: { start: start.seq, end: end.seq, role: role(), text: text() } }
  }
  const changed = path.filter((node) => node.content !== node.original)
  const otherLeaves = [...ledger.nodes.values()].filter((node) => node.isLeaf && !path.includes(node))
  const hasText = ({ content }: Node): boolean => content.keepsCalls && content.text.length > 0

  return random.pick([
    () => on('edit', reach, { text: text() }),
    () => on('edit', kind('reply').filter(hasText), { part: 'thinking', text: random.percent(30) ? '' : text() }),
    () => on('edit', reach, { part: 'all', role: role(), text: text() }),
    () => on('retract', reach),
    () => on('delete', reach),
    replace,
    () => on('restore', changed),
    () => on('mark', kind('prompt')),
    () => on('regenerate', reach, { scope: random.pick(['reply', 'turn']) }),
    () => plain('regenerate', path.length > 0),
    () => on('select', otherLeaves.slice(-5)),
    () => plain('cancel', ledger.place.marks.length > 0),
    () => plain('undo', ledger.undo.length > 0),
    () => plain('undo', ledger.undo.length > 0),
    () => plain('redo', ledger.redo.length > 0),
  ])?.()
}
