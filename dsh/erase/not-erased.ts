import type { Unfinished } from './contract.ts'

type Cause = Unfinished['cause']

/** Keeps one session from being erased, and leaves it as it was. Of an error, only its code gets from thread to thread. */
export const notErased = (code: Cause, message: string = code): Error => Object.assign(new Error(message), { code })

export function causeOf(error: unknown): Cause {
  const { name, code, message } = error as NodeJS.ErrnoException
  if (name === 'SessionAlreadyOwnedError') return 'held'
  if (code === 'at-work' || code === 'restart' || code === 'refused') return code
  // SQLite has codes of its own.
  return code === 'ENOSPC' || code === 'EDQUOT' || /disk is full|ENOSPC/.test(message) ? 'disk-full' : 'failed'
}
