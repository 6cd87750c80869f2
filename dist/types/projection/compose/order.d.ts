/**
 * The first stages of composing: the visible path, with stale summaries expanded. Standing context and summaries are on
 * DSH's surface and in no branch, so this walks the surface, and puts each node that is read elsewhere at its place.
 */
import type { LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
export interface Sink {
    /** `untouched`: no operation bears on this message itself. */
    add(logged: LoggedMessage, untouched?: boolean): void;
    /** Every request before `seq` had something else at this point. */
    differsUntil?(seq: number): void;
}
/** Gives a sink the visible messages in the order that the model reads them. */
export declare class ReadingOrder {
    #private;
    /** The summaries whose messages are read instead. */
    readonly expanded: LoggedMessage[];
    /** `opened` are summaries to expand although they hold. */
    constructor(view: Perspective, sink: Sink, opened?: readonly LoggedMessage[]);
    /** Goes on over what has been appended to the surface. */
    extend(): void;
}
/** The messages that operations can address, removed ones included, with the summaries over `ends` opened, or all. */
export declare function readingOrder(view: Perspective, ends?: readonly LoggedMessage[]): LoggedMessage[];
/** Sorts a few visible messages. A summary stands before what it covers. */
export declare function inReadingOrder(view: Perspective, messages: readonly LoggedMessage[]): LoggedMessage[];
