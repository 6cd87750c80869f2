/** What one file becomes when it takes some steps, given what it holds now. */
import { type Content, type FileContent, joined, same, type Transition, type Unknown } from '../content.ts'
import { hashOf, type Reading } from '../disk.ts'
import { TEXT_BYTES } from '../limits.ts'
import type { Contents } from '../store/contents.ts'
import type { MergeFailure } from '../text/lines.ts'
import type { Texts } from '../text/texts.ts'

/** A content, with its bytes where the store may lack them. */
export interface Version {
  content: Content
  bytes?: Uint8Array | undefined
}

export type Outcome =
  (Version & { merged: boolean }) | { conflict: MergeFailure | 'replaced' } | { unknown: Unknown['why'] }

const NOTHING = new Uint8Array()

/** Stands for a file that is too large to be read as text. */
const NOT_TEXT = Uint8Array.of(0)

/** A file keeps the attributes that it has, and regains those that the steps took. One that the user removed stays so. */
function withAttributes(content: Content, now: Content, steps: readonly Transition[]): Content {
  const [from, to] = [steps[0]?.before, steps.at(-1)?.after]
  if (content.kind !== 'file' || now.kind !== 'file' || from?.kind !== 'file' || to?.kind !== 'file') return content
  if (!now.attributes && !to.attributes) return content
  const taken = Object.entries(to.attributes ?? {}).filter(([name]) => from.attributes?.[name] === undefined)
  return { ...content, attributes: { ...Object.fromEntries(taken), ...now.attributes } }
}

/** Merges and compares versions of files. It holds no more than a few texts at a time. */
export class Versions {
  constructor(
    private readonly contents: Contents,
    private readonly texts: Texts,
  ) {}

  /** Undefined when the store has lost the file. */
  textOf({ content, bytes }: Version): Uint8Array | undefined {
    if (content.kind === 'link') return Buffer.from(content.target)
    if (bytes || content.kind !== 'file') return bytes ?? NOTHING
    return (this.contents.sizeOf(content.hash) ?? 0) > TEXT_BYTES ? NOT_TEXT : this.contents.get(content.hash)
  }

  /** A file on disk that was too large to hold is no text. */
  onDisk({ content, bytes }: Reading): Version {
    return { content, bytes: bytes ?? (content.kind === 'file' ? NOT_TEXT : undefined) }
  }

  countLines(from: Version, to: Version): Promise<{ added: number; removed: number }> {
    return this.texts('countLines', this.textOf(from) ?? NOTHING, this.textOf(to) ?? NOTHING)
  }

  diff(from: Version, to: Version): Promise<string> {
    return this.texts('unifiedDiff', this.textOf(from) ?? NOTHING, this.textOf(to) ?? NOTHING)
  }

  async follow(start: Version, transitions: readonly Transition[]): Promise<Outcome> {
    const steps = joined(transitions)
    const lost = [...steps.flatMap(({ before, after }) => [after, before]), start.content].find(
      (content) => content.kind === 'unknown',
    )
    if (lost && steps.length > 0) return { unknown: lost.why }
    let [version, merged] = [start, false]
    for (const { before, after } of steps) {
      const { content } = version
      if (same(content, after)) continue
      if (same(content, before)) {
        const hasSameBytes = content.kind === 'file' && after.kind === 'file' && content.hash === after.hash
        version = { content: after, bytes: hasSameBytes ? version.bytes : undefined }
        continue
      }
      if (content.kind !== 'file' || before.kind !== 'file' || after.kind !== 'file') return { conflict: 'replaced' }
      const result = await this.#merge(content, version.bytes, before, after)
      if (!('content' in result)) return result
      version = result
      merged = true
    }
    return { ...version, content: withAttributes(version.content, start.content, steps), merged }
  }

  async #merge(
    current: FileContent,
    bytes: Uint8Array | undefined,
    before: FileContent,
    after: FileContent,
  ): Promise<Outcome> {
    // Each permission that the step changed is changed; the others stay as the user has them.
    const flipped = before.mode ^ after.mode
    const mode = (current.mode & ~flipped) | (after.mode & flipped)
    const file = (hash: string, held?: Uint8Array): Outcome => ({
      content: { kind: 'file', hash, mode },
      bytes: held,
      merged: true,
    })
    if (before.hash === after.hash || current.hash === after.hash) return file(current.hash, bytes)
    if (current.hash === before.hash) return file(after.hash)
    const [own, base, wanted] = [{ content: current, bytes }, { content: before }, { content: after }].map((version) =>
      this.textOf(version),
    )
    if (!own || !base || !wanted) return { unknown: 'pruned' }
    const result = await this.texts('merge', own, base, wanted)
    return typeof result === 'string' ? { conflict: result } : file(hashOf(result), result)
  }
}
