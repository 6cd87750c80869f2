// The actions that leave the head where it is.
import { deepStrictEqual as same } from 'node:assert'
import { pick } from './world.ts'

const BARE = { reasoning: '', images: [], calls: [], cleared: undefined, whole: true }
const whole = (kind, role, text) => ({ ...BARE, text, removed: undefined, role: kind === 'result' ? 'tool' : role })
const deleted = ({ role }) => ({ ...BARE, text: '.', removed: 'deleted', role })

function addressable(world) {
  const { reference } = world
  return [...reference.order(), ...reference.visible().filter(({ covers }) => covers)]
}

/** One change of one message: `[op, input, what it does to the reference]`. */
function rewording(world, { how, n, m, role }) {
  const { reference } = world
  const { id, kind, images } = pick(addressable(world), n)
  const text = world.name('new')
  const change = (fields) => () =>
    reference.change(id, typeof fields === 'function' ? fields(reference.now(id)) : fields)
  const reasoning = m % 2 ? text : ''
  const pinned = m % 4 > 0
  const [op, input, mirror] = {
    reply: ['edit', { text }, change({ text, removed: undefined })],
    thinking: ['edit', { part: 'thinking', text: reasoning }, change({ reasoning, cleared: true })],
    all: ['edit', { part: 'all', text, role }, change(whole(kind, role, text))],
    retract: ['retract', {}, change({ text: '.', reasoning: '', images: [], removed: 'retracted', cleared: true })],
    delete: ['delete', {}, change(deleted(reference.messages.get(id)))],
    restore: ['restore', { lastChange: m % 2 === 0 }, () => reference.restore(id, m % 2 === 0)],
    image: [
      'remove-image',
      { index: m % 2 },
      change((now) => ({ images: now.images.filter((one) => one !== images[m % 2]) })),
    ],
    pin: ['pin', { pinned }, () => Object.assign(reference.messages.get(id), { pinned })],
  }[how]
  return [op, { messageId: id, ...input }, mirror]
}

export function rewrite(world, action) {
  const { reference } = world
  if (addressable(world).length === 0) return false
  const [op, input, mirror] = rewording(world, action)
  const done = world.try(op, input, () => reference.step(mirror))
  if (world.idle) {
    // What is not written must be what would have changed nothing.
    const [before, { undo, redo }] = [reference.lines(), reference]
    const opened = () =>
      reference
        .order()
        .map(({ id }) => [
          reference.textOf(id),
          reference.now(id).reasoning,
          reference.now(id).removed,
          !!reference.messages.get(id).pinned,
        ])
    const read = opened()
    reference.step(mirror)
    same(opened(), read)
    reference.takeBack()
    Object.assign(reference, { undo, redo })
    same(reference.lines(), before)
  }
  return done
}

export function batch(world, { actions }) {
  if (addressable(world).length === 0) return false
  const made = actions.map((action) => rewording(world, action))
  const operations = made.map(([op, input]) => ({ op, ...input }))
  // Each of the operations that were kept is the first of its kind and message that is left.
  const mirror = () => {
    const kept = world.chat.records().at(-1).operations
    const matches = ([op, { messageId, text, pinned }]) =>
      op === kept[0]?.op && messageId === kept[0].target && text === kept[0].text && pinned === kept[0].pinned
    for (const one of made) if (matches(one) && kept.shift()) one[2]()
  }
  return world.try('batch', { operations }, () => world.reference.step(mirror))
}

export function replace(world, { n, m, role }) {
  const { reference, chat } = world
  if (addressable(world).length === 0) return false
  const start = pick(addressable(world), n)
  const list = start.covers ? reference.visible() : reference.order()
  const from = list.indexOf(start)
  const end = list[Math.min(from + (m % 4), list.length - 1)]
  // An end that stands for an earlier range stands for all of it.
  const to = Math.max(...[end, ...reference.replacedWith(end.id)].map((one) => list.indexOf(one)))
  const [first, ...rest] = list.slice(from, to + 1)
  const text = world.name('new')
  const mirror = () => {
    const ids = chat.records().at(-1).rest
    // Behind a summary the range is made of what that covers, which the list above need not have opened alike.
    if (reference.summaries.length === 0)
      same(
        ids,
        rest.map(({ id }) => id),
      )
    const range = reference.rangeOf([first.id, ...ids])
    reference.change(first.id, whole(first.kind, role, text), range)
    for (const id of ids) reference.change(id, deleted(reference.messages.get(id)), range)
  }
  return world.try('replace', { start: chat.seq(start.id), end: chat.seq(end.id), role, text }, () =>
    reference.step(mirror),
  )
}

export function insert(world, { n, role, position }) {
  const { reference } = world
  const beside = position && pick(reference.order(), n)?.id
  const text = world.name('inserted')
  const message = { id: text, kind: role === 'user' ? 'prompt' : 'reply', role, text }
  return world.try('insert', { target: beside, role, text, position }, () =>
    reference.insert(message, beside, position ?? 'after'),
  )
}

export function substitute(world, { n }) {
  const [find, replace] = [pick(['reply', 'prompt', 'why', 'new', 'result', 'summary'], n), world.name('X')]
  return world.try('substitute', { find, replace, matchCase: true }, () =>
    world.reference.step(() => world.reference.substitute(find, replace)),
  )
}

export function clear(world, { n }) {
  const { reference, chat } = world
  const keepLast = n % 3
  const results = reference.visible().filter((one) => one.kind === 'result' && !reference.isOrphan(one))
  const old = results
    .slice(0, Math.max(0, results.length - keepLast))
    .filter(({ id, pinned }) => !pinned && !reference.now(id).text.startsWith('[Cleared'))
  const mirror = () => {
    const cleared = chat.records().at(-1).results
    same(
      cleared.map(([id]) => id),
      old.map(({ id }) => id),
    )
    for (const [id, text] of cleared) reference.change(id, whole('result', 'user', text))
  }
  return world.try('clear-results', { keepLast, minTokens: 0 }, () => reference.step(mirror))
}

export function note(world, { n }) {
  const { reference } = world
  const text = n % 4 ? world.name('standingnote') : ''
  return world.try('note', { text, depth: 1 + (n % 3) }, () =>
    reference.step(() => Object.assign(reference.note, { text })),
  )
}
