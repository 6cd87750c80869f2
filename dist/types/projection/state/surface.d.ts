import type { LoggedMessage } from './logged.ts';
import type { Node } from './node.ts';
/** The conversation as a summariser read it: the overlays of that seq, and the path to that head. */
export interface Basis {
    readonly id: string;
    readonly seq: number;
    readonly head: Node;
}
/** What a summary was made from. `last` is the last node that it read: keeping later turns can move others under it. */
export interface Reading extends Basis {
    readonly last: Node;
}
/** A mirror of DSH's surface, with its summaries. */
export declare class Surface {
    #private;
    /** A summary has a late seq and an early place in it. */
    readonly order: readonly LoggedMessage[];
    /** Oldest first. */
    readonly summaries: ReadonlyMap<LoggedMessage, Reading>;
    lastStandingSeq: number;
    /** The compaction that is under way. */
    compaction: Basis | undefined;
    compacting(basis: Basis | undefined): void;
    append(logged: LoggedMessage): void;
    replace(logged: LoggedMessage, startSeq: number, endSeq: number): void;
    /** The seq at which DSH made up for a standing message that `summary` took off its surface, if it has. */
    resentAt({ stored }: LoggedMessage, summary: LoggedMessage): number | undefined;
}
/** The places that an event of the surface stands for, wherever its own message is read. */
export declare const firstPlace: (logged: LoggedMessage) => number;
export declare const lastPlace: (logged: LoggedMessage) => number;
/** The last node of the path to `end` that is read no later than what a replacement covers. */
export declare const lastUnder: (replacement: LoggedMessage, end: Node) => Node;
