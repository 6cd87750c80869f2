import { foldersAbove, pathIn } from '../paths.ts'
import { type Ignores, ignoresIn, isIgnored } from './ignores.ts'
import { type Listing, type Repository, repositoryAt } from './repository.ts'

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

/**
 * For a workspace that is a part of a repository: the rules from the folders above it, which `previous` keeps by folder.
 * A workspace that the repository ignores as a whole is a project of its own.
 */
export async function scopeAbove(
  root: string,
  repository: Repository | undefined,
  previous: Map<string, Ignores>,
): Promise<Scope> {
  const own = repositoryAt(root)
  if (!repository || repository.top === root) return topScope(own)
  const fromTop = `${pathIn(repository.top, root)}/`
  let { ignores, isTracked } = await repository.listing()
  for (const folder of ['', ...foldersAbove(fromTop).reverse()]) {
    ignores = ignoresIn(`${repository.top}/${folder}`, folder, ignores, previous.get(folder))
    previous.set(folder, ignores)
  }
  return isIgnored(ignores, fromTop) ? topScope(own) : { ignores, isTracked, fromTop }
}
