import type { GitState } from './repository.ts'

/** Something that happened in `.git`, which no restore takes back. */
export interface GitEvent {
  /** The absolute path of the repository's working folder. */
  repository: string
  kind: 'checkout' | 'commit' | 'branch' | 'branch-deleted' | 'stash' | 'stash-dropped' | 'worktree'
  /** A branch, or the start of a commit's id. */
  name: string
  /** Where a `checkout` came from, or the commit that a branch was moved to or deleted at. */
  detail?: string
}

const short = (commit: string | null): string => commit?.slice(0, 7) ?? ''

const nameOf = ({ branch, commit }: GitState): string => branch ?? short(commit)

export function eventsBetween(before: GitState, after: GitState): GitEvent[] {
  const events: Omit<GitEvent, 'repository'>[] = []
  if (nameOf(before) !== nameOf(after)) events.push({ kind: 'checkout', name: nameOf(after), detail: nameOf(before) })
  for (const [name, commit] of after.branches) {
    const old = before.branches.get(name)
    const isNewBranch = old === undefined && name !== before.branch
    if (old !== commit) events.push({ kind: isNewBranch ? 'branch' : 'commit', name, detail: short(commit) })
  }
  for (const [name, commit] of before.branches) {
    const isDeleted = !after.branches.has(name) && name !== before.branch
    if (isDeleted) events.push({ kind: 'branch-deleted', name, detail: short(commit) })
  }
  for (const stash of after.stashes) {
    if (!before.stashes.includes(stash)) events.push({ kind: 'stash', name: short(stash) })
  }
  for (const stash of before.stashes) {
    if (!after.stashes.includes(stash)) events.push({ kind: 'stash-dropped', name: short(stash) })
  }
  return events.map((event) => ({ ...event, repository: after.repository }))
}
