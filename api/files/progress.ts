import type { WorkspaceFiles } from '../../dsh/files/workspace-files.ts'
import type { FilesProgress } from './contract.ts'

/** Below the time after which proxies give a request up. */
const HOLD_MS = 25_000

/** Resolves with the next report of a restore in this session that says something other than `seen`. */
export async function nextProgress(
  files: WorkspaceFiles,
  sessionId: string,
  seen: number | undefined,
  signal?: AbortSignal,
): Promise<FilesProgress> {
  const { promise, resolve } = Promise.withResolvers<FilesProgress['progress']>()
  const stopListening = files.onProgress(({ session, done, total }) => {
    if (session === sessionId && done !== seen) resolve({ done, total })
  })
  const timer = setTimeout(resolve, HOLD_MS, null).unref()
  signal?.addEventListener('abort', () => resolve(null))
  const progress = await promise
  clearTimeout(timer)
  stopListening()
  return { progress }
}
