/** DSH's own reader of logs, loaded from the DSH that runs. */
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import type { SessionEvent, SessionHeader } from '../types.ts'
import type { Json } from './content.ts'

interface Formats {
  createSessionFormatCatalogWithChildren(children: []): {
    createRestore(
      header: unknown,
      options: { recovery: 'strict'; validation: 'current' },
    ): { decodeRow(row: unknown): void; finish(): ReturnType<LogReader['open']> }
  }
}

interface Streams {
  expandAssistantStream(stream: readonly unknown[]): { chunk: unknown }[]
  BlockAssembler: new () => {
    push(chunk: unknown): void
    blocks(): unknown
    interruptedBlocks(): unknown
    replayState: unknown
  }
}

/** Both throw for rows that DSH would not open. */
export interface LogReader {
  /** In DSH's present format. */
  open(rows: readonly Json[]): { header: SessionHeader; events: SessionEvent[] }
  /** Counts the replies that differ from their stream, which a migration refuses. */
  check(rows: readonly Json[]): number
}

/** `anchor` is a file of DSH's own package. Each package is looked up from one that depends on it, as pnpm requires. */
export function pathOf(anchor: string, name: 'session-format-catalog' | 'llm'): string {
  const find = (from: string, name: string): string => createRequire(from).resolve(`@deepseek-ai/dsh-${name}`)
  return find(find(find(anchor, 'base/package.json'), 'session-persistence-jsonl'), name)
}

export async function loadReader(anchor: string): Promise<LogReader> {
  const load = (name: Parameters<typeof pathOf>[1]) => import(pathToFileURL(pathOf(anchor, name)).href)
  const formats: Formats = await load('session-format-catalog')
  const streams: Streams = await load('llm')
  const catalog = formats.createSessionFormatCatalogWithChildren([])

  function addsUp({ type, data }: SessionEvent): boolean {
    if (type !== 'assistant/message' || data.stream.length === 0) return true
    const assembler = new streams.BlockAssembler()
    for (const { chunk } of streams.expandAssistantStream(data.stream)) assembler.push(chunk)
    return (
      isDeepStrictEqual(data.message.content, data.interrupted ? assembler.interruptedBlocks() : assembler.blocks()) &&
      isDeepStrictEqual(data.message.source.replayState, assembler.replayState)
    )
  }

  const open: LogReader['open'] = ([header, ...rows]) => {
    const restore = catalog.createRestore(header, { recovery: 'strict', validation: 'current' })
    for (const row of rows) restore.decodeRow(row)
    return restore.finish()
  }
  return { open, check: (rows) => open(rows).events.filter((event) => !addsUp(event)).length }
}
