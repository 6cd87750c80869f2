import { createStore, del, get, set } from 'idb-keyval'

/** The attachments of a draft that is set aside. DSH holds them in memory alone, and they are too large for localStorage. */
export interface Shelf {
  put(files: File[]): void
  read(): Promise<File[]>
  clear(): void
}

/** Where the browser refuses to store them, the page still holds them until it is reloaded. */
export function shelfOf(sessionId: string): Shelf {
  const store = createStore('dsh-retcon', 'attachments')
  const ignore = () => undefined
  return {
    put: (files) => void set(sessionId, files, store).catch(ignore),
    read: async () => (await get<File[]>(sessionId, store).catch(ignore)) ?? [],
    clear: () => void del(sessionId, store).catch(ignore),
  }
}
