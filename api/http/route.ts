import type { Language } from '../contract.ts'
import type { Refusal } from '../sentences/index.ts'

export interface Call {
  /** The query of a GET, or the body of a POST. */
  input: unknown
  language: Language
  query: Record<string, string>
  /** Aborted when the caller hangs up. */
  signal: AbortSignal
}

export type Route = (call: Call) => Promise<object | Refusal> | object | Refusal
