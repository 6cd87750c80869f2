import { useSyncExternalStore } from 'react'
import type { Source } from '../cell.ts'

/** `select` must return a part of the value or a primitive, never a new object. */
export function useSelect<T, Selected>(source: Source<T>, select: (value: T) => Selected): Selected {
  return useSyncExternalStore(source.subscribe, () => select(source.getSnapshot()))
}
