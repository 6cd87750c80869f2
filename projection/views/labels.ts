/** What a line is, for people. DSH sends most of its own context in the user's role. */
import { type Block, type Source, textOf } from '../log/message.ts'
import type { Line } from '../state/logged.ts'
import { preview } from './excerpt.ts'

export type Label =
  | 'prompt'
  | 'reply'
  | 'result'
  | 'summary'
  | 'system'
  | 'tools'
  | 'time'
  | 'instructions'
  | 'runtime'
  | 'skills'
  | 'skill'
  | 'recall'
  | 'report'
  | 'note'
  | 'standingNote'
  | 'filler'

export function labelOf({ anchor, message, sources }: Line): Label {
  if (sources.length === 0) return anchor.isNotice ? 'note' : 'filler'
  if (anchor.kind === 'result' || anchor.kind === 'summary') return anchor.kind
  if (message.role === 'assistant') return 'reply'
  if (message.role !== 'user') return message.role === 'system' ? 'system' : 'tools'
  if (anchor.kind === 'prompt' || anchor.kind === 'reply') return 'prompt'
  return contextLabel(message.source) ?? (anchor.kind === 'standing' ? 'runtime' : 'note')
}

function contextLabel({ kind, form }: Source): Label | undefined {
  if (kind === 'time-context') return 'time'
  if (kind === 'agent-instructions') return 'instructions'
  if (kind === 'skill-invocation') return 'skill'
  if (form === 'catalog') return 'skills'
  if (form === 'recall') return 'recall'
  return form === 'relay' || /subagent|jobs|schedule/.test(kind) ? 'report' : undefined
}

/** DSH wraps a summary in a preamble and tags, which the user neither reads nor edits. */
export function unwrapSummary(text: string): { frame: [string, string]; body: string } {
  const [, before = '', body = text, after = ''] =
    /^(.*?<compacted-summary>\s*)(.*?)(\s*<\/compacted-summary>\s*)$/s.exec(text) ?? []
  return { frame: [before, after], body }
}

/** A line in a few words. It is never blank. */
export function gistOf(line: Pick<Line, 'anchor' | 'message'>, length: number): string {
  const { message } = line
  const text = textOf(message)
  let gist = line.anchor.kind === 'summary' ? unwrapSummary(text).body : text
  for (const block of message.content) {
    const name = nameOf(block)
    if (name) gist += ` [${name}]`
  }
  return preview(gist, length) || '[empty]'
}

/** What stands for a block that is not text. */
function nameOf(block: Block): string | undefined {
  if (block.type === 'image') return 'image'
  if (block.type === 'file') return block.attachment.name ?? 'file'
  if (block.type === 'tool-call') return block.name
  return 'toolName' in block ? String(block.toolName) : undefined
}
