import type { Unfinished } from './contract.ts'

type Cause = Unfinished['cause']

/** Keeps one session from being erased, and leaves it as it was. */
export class NotErased extends Error {
  constructor(readonly reason: Cause) {
    super(reason)
  }
}

export function causeOf(error: unknown): Cause {
  if (error instanceof NotErased) return error.reason
  const { name, code, message } = error as NodeJS.ErrnoException
  if (name === 'SessionAlreadyOwnedError') return 'held'
  if (code === 'REFUSED') return 'refused'
  // SQLite has codes of its own.
  return code === 'ENOSPC' || code === 'EDQUOT' || /disk is full|ENOSPC/.test(message) ? 'disk-full' : 'failed'
}
