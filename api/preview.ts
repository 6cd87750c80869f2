/** The start of a text, on one line and in at most `length` characters. */
export function preview(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim()
  // A character is at most two code units.
  const characters = [...line.slice(0, 2 * length + 1)]
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : line
}
