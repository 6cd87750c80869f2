/** 85 characters never pass the 255 bytes that a file system gives a name. */
const MAX_LENGTH = 85

/** DSH stores an attached file under its name, and fails a request with one that some file system would not take. */
export function storableName(wanted: string): string {
  const safe = wanted.replace(/[\p{Cc}<>:"|?*/\\]/gu, '_').trim()
  const name = safe.replace(/^(?=(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$))/i, '_')
  const fits = new TextEncoder().encode(name).length <= 3 * MAX_LENGTH
  return (fits ? name : name.slice(0, MAX_LENGTH).toWellFormed()).replace(/[.\s]+$/, '') || 'file'
}
