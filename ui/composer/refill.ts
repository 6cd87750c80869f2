/**
 * Keeps the composer in step with the pending rewind, whoever starts or ends it.
 *
 * A rewind sets the draft aside and puts its prompt and the queued prompts in. Its end takes the prompt out, if it is
 * still there, and puts the draft back. That one rule serves a send, a cancel and a second rewind alike. A queued
 * prompt exists nowhere else, so a cancel also brings it back if it had to make way for the command that cancelled.
 *
 * DSH keeps the text of a draft over a reload, but not its attachments. So a page that finds the rewind kept adds only
 * those, and a send waits for them.
 */
import type { Pending } from '../../api/contract.ts'
import { Cell, together } from '../core/cell.ts'
import { returnedIds, type Shelf } from '../core/shelf.ts'
import { chipsIn, withoutPicker, withSessions } from '../dsh/chips.ts'
import { type Composer, when } from '../dsh/composer.ts'
import { join, merge, withdraw } from './draft.ts'
import type { Refilled, ReturnedAttachment, RewindStorage } from './storage.ts'

export interface RefillParts {
  composer: Composer
  stored: RewindStorage
  shelf: Shelf
  /** Undefined when the attachment cannot be read. */
  fileOf(attachment: ReturnedAttachment): Promise<File | undefined>
  /** The composer's text was replaced. */
  onChange(): void
  /** A send has to wait for attachments. */
  onWait(): void
}

export class Refill {
  readonly hasDraftAside: Cell<boolean>
  private filled: Refilled | null
  /** The attachments of the draft that is set aside. */
  private asideIds: readonly string[] = []
  /** The stored attachment behind each one of a queued prompt that this page put into the composer. */
  private readonly queuedIds = new Map<string, string>()
  private followed: string | null | undefined
  private work = Promise.resolve()
  /** False while the composer differs from `filled` for another reason than the user's hand. */
  private complete = false
  /** Set until this page has taken over the rewind that it found kept. It tells whether that is still pending. */
  private resuming: PromiseWithResolvers<boolean> | undefined

  constructor(private readonly parts: RefillParts) {
    this.filled = parts.stored.read()
    if (this.filled) this.resuming = Promise.withResolvers()
    this.hasDraftAside = new Cell(Boolean(this.filled?.aside))
  }

  /**
   * Rewinds are applied in the order seen, so that the queued prompts of a short one are not skipped.
   * `shows` tells whether a prompt is in the conversation now, which a cancel brings about and a send does not.
   */
  follow(pending: Pending | null, shows: (seq: number) => boolean): Promise<void> {
    const id = pending?.id ?? null
    const apply = () => {
      const isSame = id === this.filled?.id
      return this.apply(pending, shows).finally(() => {
        this.resuming?.resolve(isSame)
        this.resuming = undefined
      })
    }
    if (id !== this.followed) this.work = this.work.then(apply, apply)
    this.followed = id
    return this.work
  }

  /** Keeps what the user does in the composer. */
  watch(): () => void {
    const { composer, stored } = this.parts
    const release = composer.holdSends(() => {
      if (!this.resuming || !this.filled?.given.some((one) => !one.removed)) return undefined
      this.parts.onWait()
      return this.resuming.promise
    })
    const stop = composer.subscribe(() => {
      const before = this.filled
      if (!before || !this.complete) return
      // A command is gone once it has run, and may be the one that ends the rewind.
      const typed = /^\/(context|retcon)\b/.test(composer.text()) ? '' : withdraw(composer.text(), before.text)
      const given = before.given.map((one) => ({ ...one, removed: one.draftId ? !this.holds(one) : one.removed }))
      this.filled = { ...before, given, typed }
      stored.keep({ ...this.filled, chips: composer.chips() }, typed === before.typed ? undefined : typed)
    })
    return together(stop, release)
  }

  hear = (event: Pick<StorageEvent, 'key' | 'newValue'>): void => {
    if (this.filled) this.parts.stored.hear(event, this.filled)
  }

  private async apply(pending: Pending | null, shows: (seq: number) => boolean): Promise<void> {
    const { composer, shelf } = this.parts
    const before = this.filled
    if (!pending && !before) return
    const resumed = before?.id === pending?.id ? before : null
    const cancelled = !resumed && before && shows(before.seq) ? before : null
    const wanted: ReturnedAttachment[] = pending?.attachments.map((one, index) => resumed?.given[index] ?? one) ?? []
    const again = new Set(wanted.map((one) => one.queued && one.attachmentId))
    const unsent = cancelled?.given.filter((one) => one.queued && !again.has(one.attachmentId)) ?? []
    const [given, returned] = await Promise.all([
      Promise.all(wanted.map((one) => (one.removed ? one : this.prepare(one)))),
      Promise.all(unsent.map((one) => this.prepare(one))),
      this.resuming && this.takeOverShelf(),
    ])
    while (composer.busy()) await when(composer, () => !composer.busy())

    this.complete = false
    if (resumed) {
      composer.setAttachments(unique(draftIds(given.filter((one) => !one.removed)), composer.attachments()))
      this.remember({ ...resumed, given })
    } else {
      const ours = draftIds(before?.given.filter((one) => !one.queued) ?? [])
      const present = unique(this.asideIds, composer.attachments(), draftIds(returned))
      const leaving = present.filter((id) => ours.includes(id) || again.has(this.queuedIds.get(id) ?? ''))
      const staying = present.filter((id) => !leaving.includes(id))
      this.asideIds = pending ? staying : []
      if (!pending) shelf.clear()
      else if (staying.length > 0) void shelf.put(composer.filesOf(staying))
      this.replaceText(pending, given, cancelled !== null)
      composer.setAttachments(pending ? draftIds(given) : staying)
      leaving.forEach(composer.release)
      this.parts.onChange()
    }
    this.complete = true
  }

  private replaceText(pending: Pending | null, given: ReturnedAttachment[], cancelled: boolean): void {
    const { composer, stored } = this.parts
    const before = this.filled
    const kept = before && (stored.read(before.id) ?? before)
    const chips = [...(kept?.chips ?? []), ...composer.chips()]
    let own = composer.text()
    if (before && kept) {
      const aside = merge(kept.aside, before.aside)
      // After a reload the composer holds whatever a tab stored last, which can be the draft itself.
      own = withdraw(withdraw(own, before.text), aside)
      if (cancelled) own = before.queued.reduce(add, merge(own, kept.typed))
      own = join(aside, own)
    }
    if (!pending) {
      composer.setText(cancelled && own !== before?.aside ? withoutPicker(own) : own, chips)
      this.remember(null)
      return
    }
    const { id, seq, queued } = pending
    const text = withSessions(pending.text, pending.sessions)
    const all = join(text, ...queued)
    const shown = withoutPicker(all)
    const aside = join(queued.reduce(withdraw, own))
    chips.push(...chipsIn(all))
    // The draft is stored in its new place before it leaves the old one.
    this.remember({ id, seq, text, queued, given, aside, typed: withdraw(shown, text), chips })
    composer.setText(shown, chips)
  }

  private async takeOverShelf(): Promise<void> {
    const { composer, shelf } = this.parts
    const ids = await Promise.all((await shelf.read()).map((file) => composer.create(file)))
    this.asideIds = ids.filter((id) => id !== undefined)
  }

  private holds({ draftId = '' }: ReturnedAttachment): boolean {
    return this.parts.composer.attachments().includes(draftId)
  }

  private async prepare(one: ReturnedAttachment): Promise<ReturnedAttachment> {
    if (this.holds(one)) return one
    const { composer, fileOf } = this.parts
    const file = await fileOf(one)
    const draftId = file && (await composer.create(file, this.resuming !== undefined))
    if (draftId && one.queued) this.queuedIds.set(draftId, one.attachmentId)
    return { ...one, draftId }
  }

  private remember(filled: Refilled | null): void {
    for (const id of draftIds(this.filled?.given ?? [])) returnedIds.delete(id)
    for (const id of draftIds(filled?.given ?? [])) returnedIds.add(id)
    this.filled = filled
    if (filled) this.parts.stored.keep(filled)
    else this.parts.stored.clear()
    this.hasDraftAside.set(Boolean(filled?.aside || this.asideIds.length))
  }
}

const add = (draft: string, text: string): string => (draft.includes(join(text)) ? draft : join(draft, text))

const unique = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())]

const draftIds = (given: ReturnedAttachment[]): string[] => given.flatMap((one) => one.draftId ?? [])
