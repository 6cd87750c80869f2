import { dirname } from 'node:path'
import { pathIn } from '../paths.ts'
import { type Checkout, checkoutOf, type Repository, repositoryAround, repositoryAt } from './repository.ts'

/** Answers for the length of one job, with one look at each repository. */
export class Checkouts {
  readonly #byFolder = new Map<string, Repository | undefined>()
  readonly #states = new Map<Repository, Promise<Checkout>>()
  readonly #differences = new Map<string, Promise<Set<string> | undefined>>()

  /** What is checked out now around a file. */
  async around(absolute: string): Promise<Checkout | undefined> {
    const folder = dirname(absolute)
    if (!this.#byFolder.has(folder)) this.#byFolder.set(folder, repositoryAround(folder))
    const repository = this.#byFolder.get(folder)
    if (repository && !this.#states.has(repository)) this.#states.set(repository, repository.state().then(checkoutOf))
    return repository && this.#states.get(repository)
  }

  /** Whether another branch is checked out than `then`, and the file is not the same on both. */
  async differsByBranch(absolute: string, then: Checkout): Promise<boolean> {
    const now = await this.around(absolute)
    if (now?.repository !== then.repository || (now.branch === then.branch && now.branch !== null)) return false
    if (now.commit === then.commit && (now.commit !== null || now.branch === then.branch)) return false
    const key = `${then.commit} ${now.repository}`
    if (!this.#differences.has(key)) {
      this.#differences.set(key, repositoryAt(now.repository).differences(then.commit, now.commit))
    }
    return (await this.#differences.get(key))?.has(pathIn(now.repository, absolute).normalize()) ?? true
  }
}
