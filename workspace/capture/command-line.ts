/** The paths that a command line may name. No shell is parsed: any word can be one, and the disk shows which are. */
import { homedir } from 'node:os'
import { resolve } from 'node:path'

/** A script that is written out in a command can have any number of words. */
const MAX_WORDS = 1000
const MAX_LENGTH = 65_536
const MAX_DIRECTORIES = 8

const SHELL_WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;&|<>()=`])+/gs
const QUOTING = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs
/** Finds names inside quoted code, as in `python -c "open('a.db')"`, and those with a Windows `\`. */
const PLAIN_WORD = /[^\s"'`;&|<>()=,]+/g

const shellWordsOf = (line: string): string[] =>
  (line.slice(0, MAX_LENGTH).match(SHELL_WORD) ?? []).map((word) => word.replace(QUOTING, '$1$2$3'))

export function wordsOf(line: string): string[] {
  const words = new Set([...shellWordsOf(line), ...(line.slice(0, MAX_LENGTH).match(PLAIN_WORD) ?? [])])
  return [...words].filter((word) => word !== '' && !/[\0\n]/.test(word)).slice(0, MAX_WORDS)
}

/** Absolute paths, without the directories in which the command runs: to work in one is not to name all its files. */
export function pathsNamedBy(line: string, directory: string): string[] {
  const at = (folder: string, word: string): string => resolve(folder, word.replace(/^~(?=\/)/, homedir))
  const directories = [directory]
  for (const [index, word] of shellWordsOf(line).entries()) {
    if (!/^(cd|pushd|set-location)$/i.test(word) || directories.length >= MAX_DIRECTORIES) continue
    directories.push(at(directories.at(-1) ?? directory, shellWordsOf(line)[index + 1] ?? ''))
  }
  const paths = new Set(wordsOf(line).flatMap((word) => directories.map((folder) => at(folder, word))))
  return [...paths].filter((path) => !directories.includes(path))
}

/** The folder in which a pattern such as `logs/*.txt` starts to match, or else the path itself. */
export const beforePattern = (path: string): string => path.replace(/[\\/][^\\/]*[*?].*$/s, '')
