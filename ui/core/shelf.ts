/** Attachments of a draft that have to outlive a reload. DSH holds them in memory alone, and they are too large for localStorage. */
import { createStore, del, entries, get, set, type UseStore } from 'idb-keyval'

export type Shelf = ReturnType<typeof shelfOf>

/** The ids of those in a composer that a pending rewind has put there. It fetches them again after a reload. */
export const returnedIds = new Set<string>()

let opened: UseStore | undefined
const store = (): UseStore => (opened ??= createStore('dsh-retcon', 'attachments'))
const ignore = () => undefined

export const shelfOf = (key: string) => ({
  /** False where the browser refuses to store them. */
  put: (files: File[]) =>
    set(key, files, store()).then(
      () => true,
      () => false,
    ),
  read: async () => (await get<File[]>(key, store()).catch(ignore)) ?? [],
  clear: () => void del(key, store()).catch(ignore),
})

export const shelves = (): Promise<[key: string, files: File[]][]> => entries<string, File[]>(store()).catch(() => [])
