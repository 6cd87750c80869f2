/**
 * Keeps the composer in step with the pending rewind, whoever starts or ends it.
 *
 * A rewind sets the draft aside and puts its prompt and the queued prompts in. Its end takes the prompt out, if it is
 * still there, and puts the draft back. That one rule serves a send, a cancel and a second rewind alike.
 *
 * DSH keeps the text of a draft over a reload, but not its images. So what was done is stored beside DSH's draft, and
 * a page that finds it there adds only the images.
 */
import type { Image, Pending } from '../../api/contract.ts'
import { Cell } from '../cell.ts'
import type { Composer } from '../dsh/composer.ts'
import { join, withdraw } from './draft.ts'

interface Given extends Image {
  /** A queued prompt was never sent, so its images stay when the rewind is cancelled. */
  queued: boolean
  draftId?: string
}

export interface Filled {
  id: string
  text: string
  /** Less those that the user has taken out. */
  images: Given[]
  aside: string
  asideImages: readonly string[]
}

export interface Surroundings {
  composer: Composer
  load(): Filled | null
  save(filled: Filled | null): void
  /** Undefined when the image cannot be read. */
  fileOf(image: Image): Promise<File | undefined>
  /** The composer's text was replaced. */
  onChange(): void
}

export class Refill {
  readonly filled: Cell<Filled | null>
  private readonly around: Surroundings
  /** The attachment behind each queued image that this page put into the composer. */
  private readonly queuedImages = new Map<string, string>()
  private followed: string | null | undefined
  private work = Promise.resolve()
  /** False while images are missing for another reason than that the user took them out. */
  private complete = false

  constructor(around: Surroundings) {
    this.around = around
    const stored = around.load()
    this.filled = new Cell(stored && { ...stored, asideImages: [] })
  }

  /** Rewinds are applied in the order seen, so that the queued prompts of a short one are not skipped. */
  follow(pending: Pending | null): Promise<void> {
    const id = pending?.id ?? null
    if (id !== this.followed) this.work = this.work.then(() => this.apply(pending))
    this.followed = id
    return this.work
  }

  /** Notes the images that the user takes out, which a reload must not bring back. */
  watch(): () => void {
    const { composer } = this.around
    return composer.subscribe(() => {
      const filled = this.filled.getSnapshot()
      if (!filled || !this.complete) return
      const images = filled.images.filter(({ draftId }) => !draftId || composer.attachments().includes(draftId))
      if (images.length < filled.images.length) this.remember({ ...filled, images })
    })
  }

  private async apply(pending: Pending | null): Promise<void> {
    const { composer } = this.around
    const before = this.filled.getSnapshot()
    if (!pending && !before) return
    const resumed = before?.id === pending?.id ? before : null
    const images = await Promise.all((resumed?.images ?? imagesOf(pending)).map((image) => this.prepare(image)))
    while (composer.busy()) await nextChange(composer)
    this.complete = false
    if (resumed) {
      composer.setAttachments([...new Set([...draftIds(images), ...composer.attachments()])])
      this.remember({ ...resumed, images })
    } else {
      this.replace(before, pending, images)
    }
    this.complete = true
  }

  private replace(before: Filled | null, pending: Pending | null, images: Given[]): void {
    const { composer } = this.around
    const again = new Set(pending?.queuedImages.map((image) => image.attachmentId))
    const ours = new Set(draftIds(before?.images.filter((image) => !image.queued) ?? []))
    const present = [...(before?.asideImages ?? []), ...composer.attachments()]
    const leaving = present.filter((id) => ours.has(id) || again.has(this.queuedImages.get(id) ?? ''))
    const ownImages = present.filter((id) => !leaving.includes(id))
    const own = before
      ? join(before.aside, withdraw(withdraw(composer.text(), before.text), before.aside))
      : composer.text()

    // The draft is stored in its new place before it leaves the old one.
    if (pending) {
      const aside = pending.queued.reduce(withdraw, own)
      this.remember({ id: pending.id, text: pending.text, images, aside, asideImages: ownImages })
    }
    composer.setText(pending ? join(pending.text, ...pending.queued) : own)
    composer.setAttachments(pending ? draftIds(images) : ownImages)
    if (!pending) this.remember(null)
    leaving.forEach(composer.release)
    this.around.onChange()
  }

  private async prepare(image: Given): Promise<Given> {
    const { composer, fileOf } = this.around
    if (image.draftId && composer.attachments().includes(image.draftId)) return image
    const file = await fileOf(image)
    const draftId = file && composer.create(file)
    if (draftId && image.queued) this.queuedImages.set(draftId, image.attachmentId)
    return { ...image, draftId }
  }

  private remember(filled: Filled | null): void {
    const { load, save } = this.around
    const stored = load()
    // Tabs share the storage, and one that had no draft must not erase the draft of another.
    save(filled && filled.id === stored?.id ? { ...filled, aside: filled.aside || stored.aside } : filled)
    this.filled.set(filled)
  }
}

const imagesOf = (pending: Pending | null): Given[] => [
  ...(pending?.images ?? []).map((image) => ({ ...image, queued: false })),
  ...(pending?.queuedImages ?? []).map((image) => ({ ...image, queued: true })),
]

const draftIds = (images: Given[]): string[] => images.flatMap((image) => image.draftId ?? [])

function nextChange(composer: Composer): Promise<void> {
  return new Promise((resolve) => {
    const stop = composer.subscribe(() => {
      stop()
      resolve()
    })
  })
}
