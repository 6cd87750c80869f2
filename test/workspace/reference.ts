/**
 * The rules of a restore, with no store, walk or diff. A file is a row of cells, or undefined when there is none, and
 * every write to a cell is a new word.
 */
const equal = (a, b) => String(a) === String(b)

/** Makes the change from `before` to `after` in `now`. Null when someone else has changed the same thing. */
function carry(now, before, after) {
  if (equal(now, before) || equal(now, after)) return after
  if (!now || !before || !after) return null
  const cells = now.map((cell, at) =>
    before[at] === after[at] ? cell : [before[at], after[at]].includes(cell) && after[at],
  )
  return cells.includes(false) ? null : cells
}

export class Reference {
  files = {}
  /** The agent's changes, oldest first. `inFiles` is false while one is taken out. */
  #changes = []
  /** The calls of the last turn's path, and the changes that a restore has moved since. */
  #lastPath = []
  #moved = new Set()
  /** The files whose changes a restore has put out of their order. turns.test.ts has the law for those. */
  disordered = new Set()

  /** `calls` lead to the turn, and end with its own. */
  agentWrites(calls, path, after) {
    this.#lastPath = calls
    this.#moved.clear()
    if (!equal(this.files[path], after))
      this.#changes.push({ call: calls.at(-1), path, before: this.files[path], after, inFiles: true })
    this.files[path] = after
  }

  /** Returns the paths in conflict. */
  restore(calls, { paths, overwrite = [] }) {
    const conflicts = []
    const isOffered = (change) =>
      this.#moved.has(change) || calls.includes(change.call) !== this.#lastPath.includes(change.call)
    for (const path of new Set([...paths, ...overwrite])) {
      const own = this.#changes.filter((change) => change.path === path && isOffered(change))
      const out = own.filter(({ call, inFiles }) => inFiles && !calls.includes(call)).reverse()
      const back = own.filter(({ call, inFiles }) => !inFiles && calls.includes(call))
      const steps = net([
        ...out.map(({ before, after }) => [after, before]),
        ...back.map(({ before, after }) => [before, after]),
      ])
      const result = steps.reduce(
        (now, [before, after]) => (now === null ? null : carry(now, before, after)),
        this.files[path],
      )
      const wanted = steps.at(-1)?.[1]
      if (result === null && !equal(wanted, this.files[path]) && !overwrite.includes(path)) {
        conflicts.push(path)
        continue
      }
      this.files[path] = result === null ? wanted : result
      if ([...out, ...back].some((change) => this.#isOutOfOrder(change, calls))) this.disordered.add(path)
      for (const change of [...out, ...back]) {
        change.inFiles = back.includes(change)
        this.#moved.add(change)
      }
    }
    return conflicts.sort()
  }

  /** It moves beneath a change that stays, or comes back without one that it was made on. */
  #isOutOfOrder(change, calls) {
    const own = this.#changes.filter(({ path }) => path === change.path)
    const [earlier, later] = [own.slice(0, own.indexOf(change)), own.slice(own.indexOf(change) + 1)]
    return (
      later.some(({ call, inFiles }) => inFiles && calls.includes(call)) ||
      (!change.inFiles && earlier.some(({ call, after }) => equal(after, change.before) && !calls.includes(call)))
    )
  }
}

/** Changes with nobody else's between them are one difference, which may be none. */
function net(steps) {
  const at = steps.findIndex(
    ([before, after], at) => equal(before, after) || (at > 0 && equal(steps[at - 1][1], before)),
  )
  if (at < 0) return steps
  if (equal(...steps[at])) return net(steps.toSpliced(at, 1))
  return net(steps.toSpliced(at - 1, 2, [steps[at - 1][0], steps[at][1]]))
}
