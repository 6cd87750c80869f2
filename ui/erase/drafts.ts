import { post } from '../core/http.ts'
import { COMPOSER_DRAFTS } from '../dsh/erasure.ts'

type Entry = [key: string, draft: string]

/** A browser stores more than one request may hold. */
const BATCH_CHARACTERS = 500_000

function batchesOf(entries: readonly Entry[]): Entry[][] {
  const batches: Entry[][] = []
  let size = Infinity
  for (const entry of entries) {
    size += entry[1].length
    if (size > BATCH_CHARACTERS) {
      batches.push([])
      size = entry[1].length
    }
    batches.at(-1)?.push(entry)
  }
  return batches
}

/** The host masks the drafts, so that no page is told the text. */
export async function masked(drafts: string[]): Promise<string[]> {
  const answer = await post<{ drafts: string[] }>('erasure/drafts', { drafts })
  return answer.ok ? answer.drafts : drafts
}

/** Answers whether any held the text. */
export async function maskDraftsIn(storage: Storage): Promise<boolean> {
  const isDraft = ([key]: Entry): boolean => key.startsWith(COMPOSER_DRAFTS) || key.startsWith('dsh-retcon')
  let found = false
  for (const batch of batchesOf(Object.entries<string>(storage).filter(isDraft))) {
    const answers = await masked(batch.map(([, draft]) => draft))
    for (const [index, [key, draft]] of batch.entries()) {
      const after = answers[index] ?? draft
      if (after !== draft) storage.setItem(key, after)
      found ||= after !== draft
    }
  }
  return found
}
