import { type Line, type Message } from '../../projection/index.ts';
/**
 * The images that are left out of requests although DSH has not offloaded them. Its log takes that only for events of
 * its surface, so this is not stored: DSH counts a request's images before it sends anything, and asks again.
 */
export declare class OffloadedImages {
    #private;
    /** Takes those of the `count` oldest images that are not in an event of the `surface`. Tells whether there were any. */
    take(lines: readonly Line[], surface: ReadonlySet<number>, count: number): boolean;
    /** An operation may have made room, so each starts afresh. */
    at(revision: number): this;
    markAll(messages: Message[]): Message[];
    mark(message: Message): Message;
}
