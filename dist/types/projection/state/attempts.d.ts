import type { AttemptPlan, Change, Continued } from './change.ts';
import type { LoggedMessage, Turn } from './logged.ts';
import type { Node } from './node.ts';
export interface Attempt extends AttemptPlan {
    readonly id: string;
    readonly seq: number;
    /** The head that it starts from. */
    readonly start: Node;
    /** What to put back if it comes to nothing. */
    readonly fallback: Change;
    /** The id of the run that it is part of. */
    readonly run: string | undefined;
    /** Absent until DSH starts it. */
    turn?: Turn;
    woken?: boolean;
    /** Its reply that has the continued one in front. */
    joined?: LoggedMessage;
    /** Where the head went with the later turns that it kept. */
    landed?: Node;
}
/** The turns that the plugin started. One runs from its record to the end of its turn. */
export declare class Attempts {
    #private;
    readonly all: readonly Attempt[];
    running: Attempt | undefined;
    /** The prompt that the running one sends, if it is a resend or a replay. */
    get prompt(): Node | undefined;
    begin(attempt: Attempt): void;
    /** A new turn of DSH's, which is the running attempt's if there is one. */
    turnAt(startSeq: number, number: number): Turn;
    noteNotice(): void;
    end(): Attempt | undefined;
}
export declare const hasText: ({ kind, stored }: LoggedMessage) => boolean;
export declare function joinedText({ text, join, seams }: Continued, { id, stored }: LoggedMessage): string;
/** Whether a continuation only repeats its reply. Under the earlier join, that stood twice. */
export declare const addsNothing: (continued: Continued, next: LoggedMessage) => boolean;
/** Puts the reply that was continued in front of its continuation. */
export declare function join(continued: Continued, next: LoggedMessage): void;
