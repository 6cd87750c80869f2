import { Baselines } from './baselines.ts'
import { Contents } from './contents.ts'
import { Database, isDamage, setAside } from './database.ts'
import { Journal } from './journal.ts'
import { Manifests } from './manifests.ts'
import { upgrade } from './schema.ts'

/** One opening of the store. After a failure it is closed, so that no job goes on as if its writes had been kept. */
export interface Store {
  database: Database
  contents: Contents
  baselines: Baselines
  journal: Journal
  manifests: Manifests
}

function open(folder: string): Store {
  const database = new Database(folder)
  try {
    upgrade(database)
  } catch (error) {
    database.close()
    throw error
  }
  return {
    database,
    contents: new Contents(database),
    baselines: new Baselines(database),
    journal: new Journal(database),
    manifests: new Manifests(database),
  }
}

/** Lends the store, and opens it anew once it has failed, been damaged or been deleted. */
export class StoreLender {
  #store: Store | undefined

  constructor(private readonly folder: string) {}

  /** Commits what the job wrote. */
  async use<T>(job: (store: Store) => T | Promise<T>): Promise<T> {
    const store = this.#current()
    try {
      const result = await job(store)
      store.database.commit()
      return result
    } catch (error) {
      if (this.#store !== store) throw error
      this.close()
      if (isDamage(error)) setAside(this.folder)
      throw error
    }
  }

  close(): void {
    const store = this.#store
    this.#store = undefined
    store?.database.close()
  }

  #current(): Store {
    if (this.#store?.database.removed) this.close()
    try {
      this.#store ??= open(this.folder)
    } catch (error) {
      if (!isDamage(error)) throw error
      setAside(this.folder)
      this.#store = open(this.folder)
    }
    return this.#store
  }
}
