/** DSH's own file tools, which name the path that they write. */
import * as z from 'zod'
import type { Message } from './message.ts'

const filePath = z.object({ file_path: z.string() }).transform((input) => input.file_path)

const PATHS = new Map<string, z.ZodType<string>>([
  ['write', filePath],
  ['edit', filePath],
  [
    'str_replace_editor',
    z.object({ command: z.enum(['create', 'str_replace', 'insert']), path: z.string() }).transform(({ path }) => path),
  ],
])

export const isFileTool = (tool: string): boolean => PATHS.has(tool)

/** The path that a call writes, as the model spelled it. */
export function pathNamedBy(call: { name: string; arguments: string }): string | undefined {
  try {
    return PATHS.get(call.name)?.safeParse(JSON.parse(call.arguments)).data
  } catch {
    return undefined
  }
}

export const isFailure = (result: Message): boolean =>
  [result, ...result.content].some((part) => 'isError' in part && part.isError === true)
