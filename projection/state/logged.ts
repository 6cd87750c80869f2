import type { Kind } from '../log/event.ts'
import type { Message, Route } from '../log/message.ts'
import { type ReplayRule, replayRuleOf } from '../log/replay.ts'

/** What an attempt was asked with, beyond the history. It counts for that attempt alone. */
export interface Steering {
  instruction?: string | undefined
  provider?: string | undefined
  model?: string | undefined
  continued?: true
  /** Names what was asked, also when it is asked again. */
  source?: string | undefined
}

/** Whether the model is told anything beyond the history. */
export const tellsModel = (steering: Steering | undefined): boolean =>
  Boolean(steering?.instruction ?? steering?.continued)

/** The model that an attempt asks in place of the session's, if any. */
export const steeredRoute = ({ provider, model }: Steering = {}): Route | undefined =>
  provider && model ? { provider, model } : undefined

export interface Turn {
  readonly number: number
  readonly startSeq: number
  /** Set on an attempt that is no replay: the turn that it redoes. To a reader the two are one turn. */
  readonly redoes?: Turn | undefined
  /** Summaries that gave way to what they cover for the length of this turn. */
  readonly expands: readonly LoggedMessage[]
  /** Set on every attempt. */
  readonly steering?: Steering | undefined
  endSeq: number
  /** `abandoned`: an attempt that came to nothing, so that the head went back. */
  ending?: 'stopped' | 'abandoned'
}

export const originOf = (turn: Turn): Turn => turn.redoes ?? turn

/** One message of the conversation as it now reads. */
export interface Line {
  readonly id: string
  /** What is sent. */
  readonly message: Message
  /** The logged message at whose row it shows. */
  readonly anchor: LoggedMessage
  /** Where among the events of the log it is read. Lines are in this order. */
  readonly place: number
  /** The messages that it came from. None, when it is a placeholder prompt or an attempt's instruction. */
  readonly sources: readonly LoggedMessage[]
}

/** Whether a message is the first of a turn. One that the plugin puts after a closing reply is; elsewhere it is not. */
export type Opening = boolean | 'after-reply'

/** How a record came to hold a message. */
export interface Writing {
  /** It exists while its overlay says so, and stands above the branches that were there before it. */
  readonly inserted?: boolean | undefined
  /** The message that it is another wording of, or a replay of. */
  readonly repeats?: LoggedMessage | undefined
  /** It takes the place of that message, on its own version. */
  readonly rewords?: boolean | undefined
}

interface Setting {
  turn: Turn
  opens?: Opening | undefined
  from?: number | undefined
  owner?: LoggedMessage | undefined
  written?: Writing | undefined
}

/** A message that an event or a record put in the log. Untouched, it is its own line, so a rebuild allocates nothing. */
export class LoggedMessage implements Line {
  readonly seq: number
  readonly time: number
  readonly kind: Kind
  /** As DSH would send it. */
  readonly stored: Message
  turn: Turn
  readonly opens: Opening
  /** Where its rows begin on screen. For a reply, that is where its request was built. */
  readonly from: number
  readonly replay: ReplayRule
  /** What it cannot do without: the step of a tool result, the prompt of an invoked skill or a recalled session. */
  readonly owner: LoggedMessage | undefined
  /** Absent on what DSH logged. */
  readonly written: Writing | undefined
  /** As stored, or with the reply that it `continues` in front. */
  message: Message
  continues: LoggedMessage | undefined
  /** Where among the events of the log it is read, unless the node before it is read later. */
  place: number
  /** Of a replacement: what it took the place of on DSH's surface, and the last place among that. */
  covers: readonly LoggedMessage[] | undefined
  until: number | undefined
  coveredBy: LoggedMessage | undefined

  constructor(event: { seq: number; time: number; kind: Kind; message: Message }, setting: Setting) {
    this.seq = event.seq
    this.time = event.time
    this.kind = event.kind
    this.stored = event.message
    this.turn = setting.turn
    this.opens = setting.opens ?? false
    this.from = setting.from ?? event.seq
    this.replay = replayRuleOf(event.message)
    this.owner = setting.owner
    this.written = setting.written
    this.message = event.message
    this.place = setting.written ? -1 : event.seq
  }

  get id(): string {
    return this.stored.id
  }

  get anchor(): LoggedMessage {
    return this
  }

  get sources(): readonly LoggedMessage[] {
    return this.continues ? [this.continues, this] : [this]
  }

  get isNotice(): boolean {
    return this.kind === 'silent' && this.stored.role === 'user'
  }

  get inTimeline(): boolean {
    return this.kind !== 'standing' && this.kind !== 'silent' && !this.covers
  }

  /** Whether it stands at nodes, and DSH logged it and so has rows for it. */
  get isLogged(): boolean {
    return !this.written && this.inTimeline
  }

  get inserted(): boolean {
    return this.written?.inserted === true
  }

  /** The first of the wordings that take each other's place. A path holds at most one of them. */
  get firstWording(): LoggedMessage {
    return this.written?.rewords ? (this.written.repeats?.firstWording ?? this) : this
  }

  /** The message that it goes back to through rewordings and replays. */
  get firstSent(): LoggedMessage {
    return this.written?.repeats?.firstSent ?? this
  }

  /** The message that operations address. A pruned tool result stands for its original. */
  get original(): LoggedMessage {
    const covered = this.covers?.[0]
    return this.kind === 'result' && covered?.id === this.id ? covered.original : this
  }

  /** The pruned copy that DSH sends in place of a tool result, or the message itself. */
  get latest(): LoggedMessage {
    return this.coveredBy?.original === this.original ? this.coveredBy.latest : this
  }

  /** What another plugin has put in its place, if any has. */
  get foreignReplacement(): LoggedMessage | undefined {
    let foreign: LoggedMessage | undefined
    for (let over = this.coveredBy; over; over = over.coveredBy) {
      if (over.kind !== 'summary' && over.original !== this) foreign = over
    }
    return foreign
  }

  /** Whether this replacement stands for a place. What is put before the first message is half a seq ahead of it. */
  spansPlace(place: number): boolean {
    return place > this.place - 1 && place <= (this.until ?? -1)
  }
}
