/** Drafts that a browser has stored: DSH's composer, the plugin's editors, and what a rewind has set aside. */
import { Content, isObject, parsed } from './content.ts'
import type { Mask } from './mask.ts'

/** A draft is plain text, or JSON that has to stay valid. */
export function maskDraft(stored: string, mask: Mask): string {
  const draft = parsed(stored)
  if (!isObject(draft)) return mask.text(stored)
  const before = mask.count
  new Content(mask).record(draft)
  return mask.count > before ? JSON.stringify(draft) : stored
}
