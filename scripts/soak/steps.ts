/** The head of a soak's conversation, and its steps of undo. */
import type { Layer, Message } from './contents.ts'
import { leadsTo, type Point } from './tree.ts'

/** The head, and the marks of the rewind that is pending there. */
export interface Place {
  head: Point
  marks: string[]
}

export interface Step {
  id: string
  place?: Place | undefined
  layers?: [Message, Layer[]][] | undefined
  /** An inserted message or a label, which this step brings into being or takes out of it. */
  toggles?: Message | string | undefined
  /** How many visits there had been when it was made. */
  since?: number
}

export const at = (head: Point): Place => ({ head, marks: [] })

export class Steps {
  undos: Step[] = []
  redos: Step[] = []
  place: Place = at(undefined)
  readonly inBeing = new Set<Message | string>()
  /** Each head that a move has left or reached. */
  readonly #visits: Point[] = []

  make(step: Step): void {
    this.undos.push(this.apply(step))
    this.redos = []
  }

  undo(): void {
    const step = this.undos.pop()
    if (step) this.redos.push(this.apply({ ...step, place: this.#returnOf(step) }))
  }

  redo(): void {
    const step = this.redos.pop()
    if (step) this.undos.push(this.apply(step))
  }

  cancel(): void {
    const marks = this.undos.filter(({ id }) => this.place.marks.includes(id))
    this.undos = this.undos.filter((step) => !marks.includes(step))
    if (marks[0]) this.redos.push(this.apply({ id: marks[0].id, place: at(marks[0].place?.head) }))
  }

  /** Returns the step that takes this one back. */
  apply({ id, place, layers, toggles }: Step): Step {
    const since = this.#visits.length
    const before = layers?.map(([message]): [Message, Layer[]] => [message, message.layers])
    const inverse = { id, place: place && this.place, layers: before, toggles, since }
    if (place) this.#visits.push(this.place.head, place.head)
    this.place = place ?? this.place
    for (const [message, next] of layers ?? []) message.layers = next
    if (toggles && !this.inBeing.delete(toggles)) this.inBeing.add(toggles)
    return inverse
  }

  /** An undo goes as far below the head that was left as the head has been since, unless the move stayed below it. */
  #returnOf({ place, since = 0 }: Step): Place | undefined {
    const visits = [...this.#visits.slice(since), this.place.head]
    if (!place || leadsTo(place.head, visits[1])) return place
    const head = visits.findLast((visited) => leadsTo(place.head, visited))
    return head === place.head ? place : at(head)
  }
}
