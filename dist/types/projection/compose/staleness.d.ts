/**
 * A summary is a cache of the messages that it covers. Once an operation changes those, the summary says things that
 * the conversation no longer does: it is stale, and the messages take its place.
 */
import { type LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
export declare class Staleness {
    #private;
    constructor(view: Perspective, opened: readonly LoggedMessage[]);
    isStale(summary: LoggedMessage): boolean;
}
