/**
 * One session's state. It changes only by folding the log, which is why a live session and a reloaded one cannot
 * differ. Each part owns its data, which others can read and not set, and this class keeps them in step.
 */
import type { LogEvent } from '../log/event.ts';
import { type Attempt, Attempts } from './attempts.ts';
import { type Change, type Rewind } from './change.ts';
import { Followers } from './followers.ts';
import { type Aside, Marks } from './marks.ts';
import { Messages } from './messages.ts';
import { Notes } from './notes.ts';
import { Overlays } from './overlays.ts';
import { Records } from './records.ts';
import { Runs } from './runs.ts';
import { SideEdits } from './side-edits.ts';
import { Surface } from './surface.ts';
import { Timeline } from './timeline.ts';
import { Turns } from './turns.ts';
import { UndoStack } from './undo.ts';
export declare class SessionState {
    #private;
    readonly messages: Messages;
    readonly surface: Readonly<Surface>;
    readonly timeline: Timeline;
    readonly followers: Followers;
    readonly turns: Readonly<Turns>;
    readonly overlays: Overlays;
    readonly labels: Marks<string>;
    readonly aside: Marks<Aside>;
    readonly notes: Notes;
    readonly sideEdits: Readonly<SideEdits>;
    readonly undo: UndoStack;
    readonly attempts: Readonly<Attempts>;
    readonly runs: Readonly<Runs>;
    readonly records: Readonly<Records>;
    constructor(voided?: Iterable<string>);
    /** Grows with each change, and not with messages. */
    get revision(): number;
    /** The seq of the last event that changed the conversation other than at its end. */
    get reshapedAt(): number;
    /** The rewind that no human prompt has followed yet. */
    get rewind(): Rewind | undefined;
    /** The attempt that came to nothing, until the conversation moves on. */
    get failedAttempt(): Attempt | undefined;
    /** The manifests of the restores of files that an operation takes back, newest first. */
    restoresUndoneBy(op: string): readonly string[];
    /** Takes in one of DSH's own events. */
    follow(event: Exclude<LogEvent, {
        type: 'record' | 'legacy';
    }>): void;
    /** Makes the change of the record `id`, and returns its inverse. */
    apply(seq: number, change: Change, id?: string): Change;
    /** Ends a batch of events. */
    commit(): void;
}
