import { useState, useSyncExternalStore } from 'react'
import type { Source } from '../dsh/types.ts'
import { keep, recall } from './kept.ts'

/** `select` must return a part of the value or a primitive, never a new object. */
export function useSelect<T, Selected>(source: Source<T>, select: (value: T) => Selected): Selected {
  return useSyncExternalStore(source.subscribe, () => select(source.getSnapshot()))
}

export const useValue = <T>(source: Source<T>): T => useSyncExternalStore(source.subscribe, source.getSnapshot)

/** The choices beside an editor. Like its text, they outlive Esc and a reload until the draft is saved or cancelled. */
export function useChoices<T extends object>(draftKey: string, initial: T): [T, (change: Partial<T>) => void] {
  const key = `${draftKey} choices`
  const [choices, setChoices] = useState<T>(() => ({ ...initial, ...JSON.parse(recall(key) ?? '{}') }))
  function choose(change: Partial<T>): void {
    setChoices({ ...choices, ...change })
    keep(key, JSON.stringify({ ...choices, ...change }))
  }
  return [choices, choose]
}

/** A set of keys, each of which goes in or out. */
export function useToggles(): [keys: ReadonlySet<string>, toggle: (key: string) => void, clear: () => void] {
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set())
  function toggle(key: string): void {
    const next = new Set(keys)
    setKeys(next.delete(key) ? next : next.add(key))
  }
  return [keys, toggle, () => setKeys(new Set())]
}
