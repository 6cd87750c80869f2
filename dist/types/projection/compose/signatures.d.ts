import { type LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
/** Tells, for one reply after the other, whether operations have changed what precedes it since its request was built. */
export declare class Prefix {
    #private;
    private readonly view;
    constructor(view: Perspective);
    differsUntil(seq: number): void;
    /** A step builds its request again on each retry, so all that was in force from its start to its reply counts. */
    holdsFor(reply: LoggedMessage): boolean;
}
