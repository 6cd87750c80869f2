import type { Composition } from '../compose/composition.ts';
import type { Author, SkipReason } from '../log/record.ts';
import type { ShownName } from '../ops/catalogue.ts';
import type { LoggedMessage, Steering } from '../state/logged.ts';
import { type ChangedMessage } from './changes.ts';
import { type Range } from './hidden.ts';
import { type Pager } from './pagers.ts';
import { type Pending } from './pending.ts';
import { type PlacedMessage } from './placed.ts';
/** An attempt that came to nothing. Its own rows are hidden, and `/retry` makes it again. */
export interface FailedAttempt extends Omit<Steering, 'source'> {
    /** The message after which its error stands. */
    seq: number;
    turn: number;
    /** Empty when it brought no text, null when the user stopped it. */
    error: string | null;
    /** It was asked with a new wording. */
    reworded?: true | undefined;
}
/** A step of undo, and the revision that making, undoing or redoing it led to. */
export interface NamedStep {
    id: string;
    op: ShownName;
    author: Author;
    revision: number;
    isRun?: true;
}
/** `count` of DSH's turns, from the number `turn` on, have the positions from `position` on. */
export interface Positions {
    turn: number;
    position: number;
    count: number;
}
export interface RunState {
    id: string;
    kind: 'replay' | 'tries';
    done: number;
    total: number;
    running: boolean;
}
/** A record that the fold skipped. */
export interface Problem {
    seq: number;
    reason: SkipReason;
}
export interface ConversationState {
    /** Grows with each operation, not with messages. */
    revision: number;
    pending: Pending | null;
    canUndo: boolean;
    canRedo: boolean;
    /** What Undo would take back, and what Redo would repeat. */
    lastOperation: NamedStep | null;
    nextRedo: NamedStep | null;
    /** Sorted, disjoint and finite. A row is hidden when `from <= anchorSeq < to`. */
    hidden: Range[];
    /** Ranges of seqs in the order in which their rows are drawn. Empty while that is the order of the log. */
    order: Range[];
    changes: ChangedMessage[];
    placed: PlacedMessage[];
    /** The seqs of the visible messages that are pinned. */
    pinned: number[];
    note: {
        text: string;
        depth: number;
    } | null;
    pagers: Pager[];
    /** Empty until the first operation, when a turn's position is its number. */
    positions: Positions[];
    turnCount: number;
    /** Null when nothing is left of one. */
    run: RunState | null;
    failures: FailedAttempt[];
    /** The replies whose reasoning cannot be edited, and those whose reasoning is no longer sent. */
    signed: Range[];
    unsent: Range[];
    problems: readonly Problem[];
}
export declare function stateOf(composition: Composition): ConversationState;
/** The seqs of those that qualify, as ranges that do not grow with their number. */
export declare function runsOf(messages: readonly LoggedMessage[], qualifies: (logged: LoggedMessage) => boolean): Range[];
