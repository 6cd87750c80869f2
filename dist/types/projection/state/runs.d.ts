import type { Ask, RunPlan } from './change.ts';
export interface Run extends RunPlan {
    /** That of its first record. */
    readonly id: string;
    /** How many of its attempts are behind it. */
    readonly done: number;
    /** Whether the next attempt is to follow unasked. */
    readonly running: boolean;
}
/** A run is a list of attempts that take place one after the other. What is left of it lasts until the head moves. */
export declare class Runs {
    current: Run | undefined;
    /** What its next attempt is to ask. */
    get next(): Ask | undefined;
    begin(id: string, plan: RunPlan): void;
    setRunning(running: boolean): void;
    /** A failed try is behind the run. A replay cannot go on past a prompt that has no answer. */
    attemptEnded(answered: boolean, stopped: boolean): void;
    end(): void;
}
