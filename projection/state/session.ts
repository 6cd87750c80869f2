/**
 * One session's state. It changes only by folding the log, which is why a live session and a reloaded one cannot
 * differ. Each part owns its data, which others can read and not set, and this class keeps them in step.
 */
import type { LogEvent, LogEventOf } from '../log/event.ts'
import type { Source } from '../log/message.ts'
import { type Attempt, Attempts, addsNothing, hasText, join } from './attempts.ts'
import { type Change, type Move, type Rewind, withReports } from './change.ts'
import { Followers } from './followers.ts'
import { Graft } from './graft.ts'
import { LoggedMessage, tellsModel } from './logged.ts'
import { type Aside, Marks } from './marks.ts'
import { Messages } from './messages.ts'
import { messagesOf, type Node } from './node.ts'
import { Notes } from './notes.ts'
import { Overlays } from './overlays.ts'
import { Records } from './records.ts'
import { Runs } from './runs.ts'
import { SideEdits } from './side-edits.ts'
import { Surface } from './surface.ts'
import { type Cause, Timeline } from './timeline.ts'
import { Turns } from './turns.ts'
import { UndoStack } from './undo.ts'

const belongsToPrompt = (source: Source): boolean => source.kind === 'skill-invocation' || source.form === 'recall'

export class SessionState {
  readonly messages: Messages = new Messages()
  readonly surface: Readonly<Surface> = new Surface()
  readonly timeline: Timeline = new Timeline()
  readonly followers: Followers = new Followers(this.timeline)
  readonly turns: Readonly<Turns> = new Turns()
  readonly overlays: Overlays = new Overlays()
  readonly labels: Marks<string> = new Marks()
  readonly aside: Marks<Aside> = new Marks()
  readonly notes: Notes = new Notes()
  readonly sideEdits: Readonly<SideEdits> = new SideEdits()
  readonly undo: UndoStack = new UndoStack()
  readonly attempts: Readonly<Attempts> = new Attempts()
  readonly runs: Readonly<Runs> = new Runs()
  readonly records: Readonly<Records>
  #rewind: Rewind | undefined
  #revision = 0
  #reshapedAt = -1

  constructor(voided: Iterable<string> = []) {
    this.records = new Records(voided)
  }

  /** Grows with each change, and not with messages. */
  get revision(): number {
    return this.#revision
  }

  /** The seq of the last event that changed the conversation other than at its end. */
  get reshapedAt(): number {
    return this.#reshapedAt
  }

  /** The rewind that no human prompt has followed yet. */
  get rewind(): Rewind | undefined {
    return this.#rewind && this.#rewind.since > (this.turns.lastPrompt?.seq ?? -1) ? this.#rewind : undefined
  }

  /** The attempt that came to nothing, until the conversation moves on. */
  get failedAttempt(): Attempt | undefined {
    const { current, breakdowns } = this.turns
    const [breakdown, attempt] = [breakdowns.at(-1), this.attempts.all.at(-1)]
    const isLatest = breakdown?.turn === current && attempt?.turn === current
    return isLatest && current.ending === 'abandoned' && breakdown.head === this.timeline.head ? attempt : undefined
  }

  /** The manifests of the restores of files that an operation takes back, newest first. */
  restoresUndoneBy(op: string): readonly string[] {
    const { undo, rewind } = this
    if (op === 'undo' || op === 'redo') return (op === 'undo' ? undo.last : undo.next)?.restores ?? []
    const first = op === 'cancel' ? undo.steps.findIndex(({ of }) => rewind?.records.includes(of.id)) : -1
    const cancelled = first < 0 ? [] : undo.steps.slice(first)
    return cancelled.reverse().flatMap(({ restores }) => restores)
  }

  /** Takes in one of DSH's own events. */
  follow(event: Exclude<LogEvent, { type: 'record' | 'legacy' }>): void {
    const { seq } = event
    const { attempts, surface, timeline, turns } = this
    switch (event.type) {
      case 'message':
        this.#append(event)
        break
      case 'replacement':
        this.#replace(event)
        break
      case 'turn-start':
        turns.start(attempts.turnAt(seq, event.turn))
        break
      case 'turn-end':
        this.#endTurn(event)
        break
      case 'step-start':
      case 'step-end':
        turns.step(event.type === 'step-start' ? seq : undefined)
        break
      case 'compaction-start':
      case 'compaction-end':
        surface.compacting(event.type === 'compaction-start' ? { id: event.id, seq, head: timeline.head } : undefined)
        break
      case 'resume':
        surface.compacting(undefined)
        turns.step(undefined)
        this.#abandonAttempt(seq)
        this.runs.setRunning(false)
        break
    }
  }

  /** Makes the change of the record `id`, and returns its inverse. */
  apply(seq: number, change: Change, id = ''): Change {
    const { move, attempt, run } = change
    const inverse = this.#make({ id, seq }, change)
    if (typeof run === 'object') this.runs.begin(id, run)
    else if (run === 'resumed' || run === 'stopped') this.runs.setRunning(run === 'resumed')
    else if (move || run === 'ended') this.runs.end()
    if (attempt) {
      const start = this.timeline.head
      this.attempts.begin({ ...attempt, id, seq, start, fallback: inverse, run: this.runs.current?.id })
    }
    return inverse
  }

  /** Ends a batch of events. */
  commit(): void {
    this.overlays.commit()
    this.undo.commit()
  }

  #make(cause: Cause, change: Change): Change {
    const { adds, splice, follower, move } = change
    const { seq } = cause
    this.#revision += 1
    this.#reshapedAt = seq
    if (adds) {
      this.messages.add(adds)
      this.timeline.setAside(adds)
      this.#passPin(adds.written?.repeats, adds, seq)
    }
    if (splice) this.timeline.splice(splice.graft, splice.under)
    if (follower) this.followers.add(cause, follower)
    const inverse = {
      overlays: change.overlays?.map(([logged, overlay]) => [logged, this.overlays.set(logged, seq, overlay)] as const),
      labels: change.labels && this.labels.set(change.labels),
      aside: change.aside && this.aside.set(change.aside),
      note: change.note === undefined ? undefined : this.notes.set(seq, change.note),
      sideEdits: change.sideEdits && this.sideEdits.set(seq, change.sideEdits),
    }
    if (!move) return inverse
    const back = this.#move(cause, move)
    // No version that the head is on is set aside.
    const revived = this.aside.set(this.aside.above(this.timeline.head).map((node) => [node, undefined]))
    return { ...inverse, aside: [...revived, ...(inverse.aside ?? [])], move: back }
  }

  #move(cause: Cause, move: Move): Move {
    const back = { head: this.timeline.head, rewind: this.rewind }
    this.timeline.moveHead(cause, this.followers.corrected(move))
    this.#rewind = move.rewind && { ...move.rewind, since: cause.seq }
    this.attempts.end()
    return back
  }

  /** A new wording or a replay of a pinned message is pinned. That is part of its version, and so no part of any undo. */
  #passPin(from: LoggedMessage | undefined, to: LoggedMessage, seq: number): void {
    const { stamps } = this.overlays
    if (!from || !stamps.get(from.seq)?.overlay.pinned) return
    this.overlays.set(to, seq, { layers: stamps.get(to.seq)?.overlay.layers ?? [], pinned: true })
  }

  #append(event: LogEventOf<'message'>): void {
    const { turns, attempts } = this
    const { seq, kind, message } = event
    if (kind === 'prompt') {
      // A prompt ahead of the notice: the attempt never started, and the prompt follows the old reply.
      if (attempts.running && !attempts.running.woken) this.#abandonAttempt(seq, false)
      this.runs.end()
    }
    const prompt =
      belongsToPrompt(message.source) &&
      (turns.lastPrompt?.turn === turns.current ? turns.lastPrompt : attempts.prompt?.logged)
    const logged = new LoggedMessage(event, {
      turn: turns.current,
      opens: turns.isOpenedBy(kind) && (attempts.running ? 'after-reply' : true),
      from: message.role === 'assistant' ? turns.boundary : seq,
      owner: kind === 'result' ? turns.lastReply : (kind === 'context' && prompt) || undefined,
    })
    this.messages.add(logged)
    this.surface.append(logged)
    turns.note(logged)
    if (logged.isNotice) attempts.noteNotice()
    if (logged.inTimeline) this.timeline.grow(logged)
  }

  #replace(event: LogEventOf<'replacement'>): void {
    const kind = event.kind === 'context' && this.surface.compaction ? 'summary' : event.kind
    const logged = new LoggedMessage({ ...event, kind }, { turn: this.turns.current })
    this.messages.add(logged)
    this.surface.replace(logged, event.start, event.end)
    this.turns.note(logged)
    this.#reshapedAt = event.seq
  }

  #endTurn({ seq, outcome, error = '', crashed = false }: LogEventOf<'turn-end'>): void {
    const { turns, timeline, runs } = this
    const stopped = outcome === 'stopped'
    turns.end(seq, stopped)
    const attempt = this.attempts.running
    const made = attempt ? timeline.head.below(timeline.head.forkWith(attempt.start)) : []
    const isAnswer = (one: LoggedMessage): boolean =>
      one.isLogged && hasText(one) && !(attempt?.continues && addsNothing(attempt.continues, one))
    const answer = outcome === 'failed' ? undefined : messagesOf(made).find(isAnswer)
    if (attempt && answer) this.#finishAttempt(seq, attempt, made, answer)
    else this.#abandonAttempt(seq)
    if (attempt?.run) runs.attemptEnded(answer !== undefined, stopped || crashed)
    else if (stopped) runs.setRunning(false)
    if (outcome !== 'completed' || (attempt && !answer)) turns.brokeDown(timeline.head, stopped ? null : error)
  }

  #finishAttempt(seq: number, attempt: Attempt, made: readonly Node[], answer: LoggedMessage): void {
    const { expands, steering, continues } = attempt
    this.attempts.end()
    if (expands.length > 0 || tellsModel(steering)) this.#reshapedAt = seq
    if (continues) {
      join(continues, answer)
      attempt.joined = answer
      if (continues.join === 'exact') this.#passPin(continues.reply, answer, seq)
    }
    this.#keepLater({ id: `${attempt.id}:end`, seq }, attempt, made)
  }

  /** The new version is read where the old one ended, so the later turns stay where DSH has them. */
  #keepLater(cause: Cause, attempt: Attempt, made: readonly Node[]): void {
    const { ask, keeps: carried } = attempt
    if (!('keeps' in ask) || !ask.keeps || !carried?.length) return
    const { head } = this.timeline
    const { end, branches } = ask.keeps
    // A message that was inserted meanwhile can be on both branches, and then stays as it is.
    const shared = head.forkWith(end)
    const after = ask.last.leadsTo(shared) ? shared : ask.last
    for (const node of made.filter((one) => !one.leadsTo(shared))) {
      node.readAt(after.place)
      if (node.logged?.isLogged) node.logged.place = after.place
    }
    const later = { after, end, asOf: attempt.seq - 1, without: new Set(this.aside.all.keys()) }
    const graft = branches && Graft.keeping(cause, head, later)
    this.#make(cause, { move: graft ? { head: graft.end, graft } : { head, carried } })
    attempt.landed = this.timeline.head
  }

  #abandonAttempt(seq: number, ownsTurn = true): void {
    const attempt = this.attempts.end()
    if (!attempt?.fallback.move) return
    if (ownsTurn && attempt.turn) this.turns.abandon()
    this.undo.giveUp(attempt.seq)
    const { head } = this.timeline
    const { move, aside = [] } = attempt.fallback
    const fork = head.forkWith(move.head)
    const left = head.below(fork)
    // What the user inserted at the old head meanwhile stays.
    const inserted = fork === move.head ? left.filter((node) => node.nearest((one) => !one.inserted).leadsTo(fork)) : []
    // A retry brings back the wording that the attempt wrote, and none of the steps under that.
    const firsts = [left, left.filter((node) => !node.leadsTo(attempt.start))].flatMap(
      (nodes) => nodes.find(({ logged }) => !logged?.inserted) ?? [],
    )
    const back = {
      move: { ...move, head: inserted.at(-1) ?? move.head },
      aside: [...aside, ...firsts.map((node) => [node, 'void'] as const)],
    }
    this.#make({ id: `${attempt.id}:end`, seq }, withReports(back, head, attempt.seq))
  }
}
