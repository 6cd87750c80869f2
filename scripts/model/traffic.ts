import type { IncomingMessage } from 'node:http'

export type Marker = string | RegExp

/** One request to any path, served or not. */
export interface Received {
  path: string
  /** Its address, headers and body. */
  text: string
  /** When all of it was there, by `performance.now()`. */
  time: number
}

const escaped = (text: string): string => JSON.stringify(text).slice(1, -1)

/** A request is JSON, and the log inside it holds records and arguments that are JSON again. */
function holds({ text }: Received, marker: Marker): boolean {
  if (typeof marker !== 'string') return text.search(marker) >= 0
  return [marker, escaped(marker), escaped(escaped(marker))].some((form) => text.includes(form))
}

/** All that leaves DSH for the scripted endpoints, whether a model reads it or not, and what must not be in it. */
export class Traffic {
  readonly received: Received[] = []
  /** A sentence for each request that held a forbidden marker. */
  readonly leaks: string[] = []
  readonly #forbidden = new Set<Marker>()

  /** The requests so far that hold `marker`. */
  holding(marker: Marker): Received[] {
    return this.received.filter((request) => holds(request, marker))
  }

  /** From now on a request with `marker` is a leak. As a control, an earlier request must have held it. */
  forbid(marker: Marker): void {
    if (this.holding(marker).length === 0)
      throw new Error(`No request has held ${marker}, so its absence proves nothing.`)
    this.forbidUnsent(marker)
  }

  /** For text that is removed before it is ever sent. The test needs a control of its own. */
  forbidUnsent(marker: Marker): void {
    this.#forbidden.add(marker)
  }

  allow(marker: Marker): void {
    this.#forbidden.delete(marker)
  }

  receive({ url = '', rawHeaders }: IncomingMessage, body: string): Received {
    const request = { path: url, time: performance.now(), text: [url, ...rawHeaders, body].join('\n') }
    this.received.push(request)
    for (const marker of this.#forbidden) if (holds(request, marker)) this.leaks.push(`${url} was sent ${marker}`)
    return request
  }

  reset(): void {
    this.received.length = 0
    this.leaks.length = 0
    this.#forbidden.clear()
  }
}
