import type { LoggedMessage } from './logged.ts';
import { type Overlay } from './overlay.ts';
/** A message's overlay since `seq`. Summaries and signatures ask what it was before. */
export declare class Stamp {
    readonly logged: LoggedMessage;
    readonly seq: number;
    readonly overlay: Overlay;
    readonly before: Stamp | undefined;
    constructor(logged: LoggedMessage, seq: number, overlay: Overlay, before: Stamp | undefined);
    /** The overlay that the event at `seq` met. */
    at(seq: number): Overlay;
}
export declare class Overlays {
    #private;
    /** Of each message that has, or once had, an overlay; by its seq. */
    get stamps(): ReadonlyMap<number, Stamp>;
    /** Returns the overlay that it had. */
    set(logged: LoggedMessage, seq: number, overlay: Overlay): Overlay;
    commit(): void;
}
