/** The part of DSH's client that the plugin uses. DSH ships no types for it. */
import type { ComponentType } from 'react'

export interface Source<T> {
  getSnapshot(): T
  subscribe(listener: () => void): () => void
}

export type Locale = Source<{ active: string }>

export interface SlotOptions {
  id?: string
  key?: string
  order?: number
  priority?: number
  label?: () => string
}

export interface Slots {
  /** Calls back whenever the slot is declared, and cleans up when the plugin unloads. */
  inject(name: string, register: () => () => void): () => void
  register<Props>(options: SlotOptions & { name: string }, component: ComponentType<Props>): () => void
  /** In order of priority: the first entry of a key or id is the one that renders. */
  entries(name: string): readonly { component: unknown; options: SlotOptions }[]
  subscribe(name: string, listener: () => void): () => void
}

export interface ClientContext {
  slots: Slots
  locale: Locale
  /** An optional service. */
  get(name: string): unknown
  effect(setup: () => () => void): unknown
  on(event: string, listener: () => void): () => void
  inject(services: string[], use: (scope: ClientContext) => void): void
}

export type SelectorHook<T> = <Selected>(select: (value: T) => Selected) => Selected
