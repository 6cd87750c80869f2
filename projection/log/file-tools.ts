/** DSH's own file tools, which name the path that they write. */
import * as z from 'zod'
import { parseJson } from './json-text.ts'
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
export const pathNamedBy = (call: { name: string; arguments: string }): string | undefined =>
  PATHS.get(call.name)?.safeParse(parseJson(call.arguments)).data

export const isFailure = (result: Message): boolean =>
  [result, ...result.content].some((part) => 'isError' in part && part.isError === true)
