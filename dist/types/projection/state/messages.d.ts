import type { LoggedMessage } from './logged.ts';
/** The last of a list in log order that is at or before `seq`. */
export declare const lastUpTo: <T extends {
    seq: number;
}>(list: readonly T[], seq: number) => T | undefined;
/** The append-only index of a log's messages. It is no immer state, because `produce` copies every Map that it touches. */
export declare class Messages {
    #private;
    /** In log order. */
    readonly all: readonly LoggedMessage[];
    add(logged: LoggedMessage): void;
    /** Filling the Map is the dearest part of a fold, so it waits until a message far from the end is asked for. */
    byId(id: string): LoggedMessage | undefined;
    /** What was fetched for one prompt, or for one that it repeats: invoked skills and recalled sessions. */
    contextOf(prompt: LoggedMessage): LoggedMessage[];
    /** What was logged after a message, until DSH ended its turn. */
    restOfTurn({ seq, turn }: LoggedMessage): LoggedMessage[];
    bySeq(seq: number): LoggedMessage | undefined;
}
