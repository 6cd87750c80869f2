import type { LoggedMessage, Turn } from './logged.ts';
import type { Node } from './node.ts';
/** A turn that failed or was stopped. `from` and `to` are the rows that it left after its last message. */
export interface Breakdown {
    readonly turn: Turn;
    readonly from: number;
    readonly to: number;
    readonly head: Node;
    /** Null when the user stopped it. */
    readonly error: string | null;
}
/** Where DSH's loop stands, and what its turns left. */
export declare class Turns {
    #private;
    readonly all: readonly Turn[];
    readonly breakdowns: readonly Breakdown[];
    current: Turn;
    /** The seq at which the running step began. */
    stepStart: number | undefined;
    /** Whether the running turn has a message in the timeline. */
    isOpened: boolean;
    lastPrompt: LoggedMessage | undefined;
    /** The newest reply, also one without content. */
    lastReply: LoggedMessage | undefined;
    /** Whether a request is being built or answered. */
    get awaitsReply(): boolean;
    /** Whether the running turn has logged a message. */
    get hasSpoken(): boolean;
    /** The seq after the newest message, or after the start of the running step. */
    get boundary(): number;
    /** Whether the next message may begin a turn. A prompt may also after context, since it can be brought over without. */
    isOpenedBy(kind: LoggedMessage['kind']): boolean;
    start(turn: Turn): void;
    step(startSeq: number | undefined): void;
    note(logged: LoggedMessage): void;
    end(seq: number, stopped: boolean): void;
    abandon(): void;
    brokeDown(head: Node, error: string | null): void;
}
