import type { Effect } from '../log/event.ts';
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
    get all(): readonly Turn[];
    get current(): Turn;
    get breakdowns(): readonly Breakdown[];
    get effects(): readonly {
        effect: Effect;
        head: Node;
    }[];
    /** The seq at which the running step began. */
    get stepStart(): number | undefined;
    get lastPrompt(): LoggedMessage | undefined;
    /** The newest reply, also one without content. */
    get lastReply(): LoggedMessage | undefined;
    /** Whether a request is being built or answered. */
    get awaitsReply(): boolean;
    /** Whether the running turn has logged a message. */
    get hasSpoken(): boolean;
    /** Whether the running turn has a message in the timeline. */
    get isOpened(): boolean;
    /** The seq after the newest message, or after the start of the running step. */
    get boundary(): number;
    start(turn: Turn): void;
    step(startSeq: number | undefined): void;
    note(logged: LoggedMessage): void;
    noteEffect(effect: Effect, head: Node): void;
    end(seq: number, stopped: boolean): void;
    abandon(): void;
    brokeDown(head: Node, error: string | null): void;
}
