/** Attachments that have not been sent. An erasure masks them as it does drafts, and its reload must not lose them. */
import { keep, recall } from '../core/kept.ts'
import { returnedIds, shelfOf, shelves } from '../core/shelf.ts'
import { composerOf, sessionsWithComposer } from '../dsh/composer.ts'
import type { ClientContext } from '../dsh/types.ts'
import { masked } from './drafts.ts'

const MAX_TEXT_BYTES = 500_000

/** Each tab has attachments of its own, so it notes the key of their shelf. */
const noteOf = (sessionId: string): string => `attachments ${sessionId}`

async function textOf(file: File): Promise<string | undefined> {
  if (file.size > MAX_TEXT_BYTES) return undefined
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })
  return file
    .arrayBuffer()
    .then((bytes) => decoder.decode(bytes))
    .catch(() => undefined)
}

/** The same file, unless it holds the text. */
async function maskFile(file: File): Promise<File> {
  const draft = JSON.stringify({ name: file.name, text: await textOf(file) })
  const [after = draft] = await masked([draft])
  if (after === draft) return file
  const { name, text = file } = JSON.parse(after)
  return new File([text], name, { type: file.type })
}

async function maskFiles(files: readonly File[]): Promise<{ files: File[]; found: boolean }> {
  const after = await Promise.all(files.map(maskFile))
  return { files: after, found: after.some((file) => !files.includes(file)) }
}

/** Answers whether any held the text. */
export async function maskShelves(): Promise<boolean> {
  let anyFound = false
  for (const [key, stored] of await shelves()) {
    const { files, found } = await maskFiles(stored)
    if (found) await shelfOf(key).put(files)
    anyFound ||= found
  }
  return anyFound
}

/** Masked copies of those in this page's composers. */
export function maskWaiting(ctx: ClientContext) {
  return Promise.all(
    sessionsWithComposer(ctx).map(async (sessionId) => {
      const composer = composerOf(ctx, sessionId)
      const own = composer.attachments().filter((id) => !returnedIds.has(id))
      return { sessionId, ...(await maskFiles(composer.filesOf(own))) }
    }),
  )
}

/** False where the browser refuses. */
export async function shelve({ sessionId, files }: { sessionId: string; files: File[] }): Promise<boolean> {
  if (files.length === 0) return true
  const key = `${sessionId} ${Math.random()}`
  keep(noteOf(sessionId), key)
  return shelfOf(key).put(files)
}

export async function unshelve(ctx: ClientContext, sessionId: string): Promise<void> {
  const key = recall(noteOf(sessionId))
  if (!key) return
  keep(noteOf(sessionId), null)
  const [composer, shelf] = [composerOf(ctx, sessionId), shelfOf(key)]
  const ids = await Promise.all((await shelf.read()).map((file) => composer.create(file)))
  composer.setAttachments([...composer.attachments(), ...ids.filter((id) => id !== undefined)])
  shelf.clear()
}
