import { onTestFinished } from 'vitest'
import { Desk } from './desk.ts'
import { treeOf } from './tree.ts'

/** A desk for this test, and a conversation at it. */
export function useDesk(files = {}, options = {}) {
  const desk = new Desk(files, options)
  onTestFinished(() => desk.remove())
  return { desk, chat: desk.session() }
}

/** Every byte in the store's folder, free pages and the write-ahead log included. */
export const storedText = (desk) => Object.values(treeOf(desk.store)).join()
