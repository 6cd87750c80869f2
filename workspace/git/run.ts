import { execFile } from 'node:child_process'
import { dirname } from 'node:path'
import { promisify } from 'node:util'

const PATIENCE_MS = 8000

/** These would point git at another repository than the folder's own. */
const SELECTORS = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|NAMESPACE|CONFIG)$/

/**
 * Asks git something about a folder, and answers undefined if git is missing or says no. Only commands that read are
 * given to it, and the options keep those from locking the index, starting a monitor or fetching.
 */
export async function askGit(folder: string, ...args: string[]): Promise<string | undefined> {
  const inherited = Object.entries(process.env).filter(([name]) => !SELECTORS.test(name))
  const env = {
    ...Object.fromEntries(inherited),
    GIT_CEILING_DIRECTORIES: dirname(folder),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: '',
  }
  // Windows looks for a program in the working directory first, so that must not be the workspace.
  const options = { cwd: dirname(process.execPath), env, timeout: PATIENCE_MS, maxBuffer: 2 ** 28, windowsHide: true }
  return promisify(execFile)('git', ['-C', folder, '-c', 'core.fsmonitor=false', ...args], options).then(
    ({ stdout }) => stdout,
    () => undefined,
  )
}
