import { isFolderPath, unknown } from '../content.ts'
import type { Sighting } from './survey.ts'

/** More changes than this among the ignored files of one folder are named by that folder. */
const MAX_NAMED = 10

const isUnknown = ({ before, after }: Sighting): boolean => before.kind === 'unknown' || after.kind === 'unknown'

export function groupIgnored(sightings: readonly Sighting[]): Sighting[] {
  return [...Map.groupBy(sightings, ({ group }) => group)].flatMap(([path, group]) => {
    const unknowns = group.filter(isUnknown)
    if (path === undefined || (unknowns.length <= MAX_NAMED && !unknowns.some((one) => isFolderPath(one.path))))
      return group
    const own = group.find((one) => one.path === path)
    const [before, after] = [own?.before, own?.after].map((content) =>
      content?.kind === 'absent' ? content : undefined,
    )
    const hasRemoval = unknowns.some((one) => one.after.kind === 'absent' || one.doubt === 'removal')
    const sides = { before: before ?? unknown('ignored'), after: after ?? unknown('ignored') }
    return [{ path, ...sides, at: group[0]?.at, doubt: hasRemoval ? ('removal' as const) : undefined }]
  })
}
