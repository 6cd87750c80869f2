import { foldersAbove, pathIn } from '../paths.ts'
import { type Ignores, ignoresIn, isIgnored } from './ignores.ts'
import type { Listing, Repositories, Repository } from './repository.ts'

/** What git says about the names in one folder. */
export interface Scope extends Listing {
  /** The folder's path from the top of its repository. */
  fromTop: string
  /** The outermost ignored folder that is or holds this one, as a path of the workspace. */
  ignoredIn?: string | undefined
}

export const topScope = async (repository: Repository): Promise<Scope> => ({
  ...(await repository.listing()),
  fromTop: '',
})

/** For a workspace that is a part of a repository: the rules from the folders above it. */
export class ScopeAbove {
  readonly #root: string
  readonly #repositories: Repositories
  readonly #previous = new Map<string, Ignores>()

  constructor(root: string, repositories: Repositories) {
    this.#root = root
    this.#repositories = repositories
  }

  /** A workspace that the repository ignores as a whole is a project of its own. */
  async read(repository: Repository | undefined): Promise<Scope> {
    const own = this.#repositories.at(this.#root)
    if (!repository || repository.top === this.#root) return topScope(own)
    const fromTop = `${pathIn(repository.top, this.#root)}/`
    let { ignores, isTracked } = await repository.listing()
    for (const folder of ['', ...foldersAbove(fromTop).reverse()]) {
      ignores = ignoresIn(`${repository.top}/${folder}`, folder, ignores, this.#previous.get(folder))
      this.#previous.set(folder, ignores)
    }
    return isIgnored(ignores, fromTop) ? topScope(own) : { ignores, isTracked, fromTop }
  }
}
