/** The start of a text, on one line and in at most `length` characters. */
export function preview(text: string, length: number): string {
  // A character is at most two code units, and the text may be megabytes.
  const start = text.trimStart().slice(0, 16 * length)
  const line = start.replace(/\s{2,}|[^\S ]/g, ' ').trimEnd()
  if (line.length <= length) return line
  // Only a text with surrogates has to be taken apart.
  if (!/[\ud800-\udbff]/.test(line.slice(0, length))) return `${line.slice(0, length - 1)}…`
  const characters = [...line.slice(0, 2 * length + 1)]
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : line
}

export class Trimmer {
  cut = false

  constructor(private readonly length: number) {}

  trim<T extends string | undefined>(text: T): T {
    if (text === undefined || text.length <= this.length) return text
    this.cut = true
    return text.slice(0, this.length).replace(/[\ud800-\udbff]$/, '') as T
  }
}
