/** A text field turns every line end into LF at the first key press, so what goes in must already be LF to be found again. */
export const join = (...texts: string[]): string =>
  texts
    .filter((text) => text.trim() !== '')
    .join('\n\n')
    .replace(/\r\n?/g, '\n')

/**
 * The draft without `text`, if that still stands in it as it was put there: on lines of its own, or first, with words
 * typed after it. Text that the user has reworded is theirs, and stays.
 */
export function withdraw(draft: string, text: string): string {
  const given = join(text)
  if (given === '') return draft
  const lines = `\n${draft}\n`.indexOf(`\n${given}\n`)
  const first = draft.startsWith(`${given} `)
  if (lines < 0 && !first) return draft
  const at = Math.max(lines, 0)
  return join(draft.slice(0, at).trimEnd(), draft.slice(at + given.length).replace(/^ |^\n+/, ''))
}
