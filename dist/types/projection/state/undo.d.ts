import type { Change } from './change.ts';
import type { AppliedRecord } from './records.ts';
/** An operation, and the change that takes it back or repeats it. */
export declare class UndoStep {
    #private;
    readonly of: AppliedRecord;
    readonly change: Change;
    /** The seq of the record that put it on its stack, and the revision that this led to. */
    readonly seq: number;
    readonly revision: number;
    /** `by` puts it on its stack. An undo or a redo does so by turning over another step. */
    constructor(of: AppliedRecord, change: Change, by: AppliedRecord, revision: number, turned?: UndoStep);
    /** The manifests of the restores of files that are reversed with it, newest first. */
    get restores(): readonly string[];
    /** Whether files that belonged with it were left where they were. */
    get hasSparedFiles(): boolean;
    get isRun(): boolean;
    /** A run is one step, with the restores of all its attempts. */
    addRestore({ files }: AppliedRecord): void;
}
export declare class UndoStack {
    #private;
    /** Oldest first. */
    get steps(): readonly UndoStep[];
    /** What Undo takes back. */
    get last(): UndoStep | undefined;
    /** What Redo repeats. */
    get next(): UndoStep | undefined;
    stepOf(id: string | undefined): UndoStep | undefined;
    push(step: UndoStep): void;
    /** The operations that were a step and no longer are. */
    takenBack(): Set<AppliedRecord>;
    /** Takes an operation off the stack, wherever it stands. */
    withdraw(id: string): UndoStep | undefined;
    /** The attempt at `seq` came to nothing, so the stacks are as if it had not been made. */
    giveUp(seq: number): void;
    offerRedo(step: UndoStep): void;
    redone(step: UndoStep): void;
    forgetRedo(): void;
    clear(): void;
    commit(): void;
}
