import type { LoggedMessage } from './logged.ts';
import type { Cause, Destination, Timeline } from './timeline.ts';
export interface Follower {
    readonly logged: LoggedMessage;
    /** Absent at the start. */
    readonly leader: LoggedMessage | undefined;
    /** It stays off the paths that hold one of these. */
    readonly unless: readonly LoggedMessage[];
}
export declare class Followers {
    #private;
    private readonly timeline;
    constructor(timeline: Timeline);
    add(cause: Cause, follower: Follower): void;
    /** From now on each stays where it stands. */
    release(): void;
    /** The same destination, on the path that has each follower after its leader. */
    corrected(destination: Destination): Destination;
}
