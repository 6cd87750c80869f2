/**
 * What outlives a reload. It is kept for this tab alone and goes with it, since unsaved text can hold the very secret
 * that is being edited out.
 */
const PREFIX = 'dsh-retcon:'

export const recall = (key: string): string | null => sessionStorage.getItem(PREFIX + key)

/** Null forgets it. */
export function keep(key: string, value: string | null): void {
  try {
    if (value === null) sessionStorage.removeItem(PREFIX + key)
    else sessionStorage.setItem(PREFIX + key, value)
  } catch {
    // The browser's quota is a few megabytes. A larger text is still in its field.
  }
}

/** An editor's text, the choices beside it, and what its message was when the typing began. */
export function forgetDraft(draftKey: string): void {
  for (const key of [draftKey, `${draftKey} choices`, `${draftKey} base`]) keep(key, null)
}
