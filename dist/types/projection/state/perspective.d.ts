import { type BlockOf, type Message } from '../log/message.ts';
import type { AttemptPlan, Change } from './change.ts';
import type { LoggedMessage } from './logged.ts';
import { type Node } from './node.ts';
import type { Note } from './notes.ts';
import { type Layer, type Overlay } from './overlay.ts';
import { Stamp } from './overlays.ts';
import type { SessionState } from './session.ts';
type Range = NonNullable<Layer['range']>;
/** Questions about the conversation as operations have left it, or as one more change would. It lasts for a revision. */
export declare class Perspective {
    #private;
    readonly state: SessionState;
    private readonly change;
    readonly attempt: AttemptPlan | undefined;
    constructor(state: SessionState, change?: Change);
    get head(): Node;
    get note(): Note | null;
    /** The conversation as it reads on the path to another node. */
    at(head: Node): Perspective;
    /** The view in which a node of any branch is read. Only a replaced range can make that another than this one. */
    ofBranch(node: Node): Perspective;
    /** The visible nodes that are not where DSH logged their message, or not on its branch; in the order of the path. */
    get moved(): ReadonlyMap<LoggedMessage, Node>;
    /** Whether a visible message is read at another place than its event. */
    isPlaced(logged: LoggedMessage): boolean;
    placeOf(logged: LoggedMessage): number;
    /** Whether a replacement stands for the place of another message. */
    spans(replacement: LoggedMessage, other: LoggedMessage): boolean;
    /** Adds overlays to those that are proposed. */
    suppose({ overlays }: Change): void;
    /** All overlays that are proposed, as one change. */
    supposed(): Change;
    /** Of each message that has, had or would have an overlay. */
    stamps(): Stamp[];
    stampOf(logged: LoggedMessage): Stamp | undefined;
    overlayOf(logged: LoggedMessage): Overlay;
    layerOf(logged: LoggedMessage): Layer | undefined;
    /** That layer as it is read. A cleared result names its call as that now reads, so a change of the call reaches it. */
    wordingOf(logged: LoggedMessage, layer?: {
        state: "deleted" | "edited" | "retracted";
        author: "model" | "user";
        placeholder: string;
        reply?: string | undefined;
        reasoning?: string | undefined;
        role?: "assistant" | "user" | undefined;
        removedImages?: number[] | undefined;
        removedFiles?: true | undefined;
        arguments?: Record<string, string> | undefined;
        names?: Record<string, string> | undefined;
        without?: string[] | undefined;
        range?: {
            id: string;
            ends: string[];
        } | undefined;
        alike?: string | undefined;
        cleared?: true | undefined;
    } | undefined): Layer | undefined;
    /** The call that a result answers, as it now reads. */
    callOf({ original: { owner, stored } }: LoggedMessage): BlockOf<'tool-call'> | undefined;
    /** The layer that a message had before it was removed, or has if it is not. */
    lastWording(logged: LoggedMessage): Layer | undefined;
    /** The layer that applies to a summary, but for those that changed it together with the messages that it covers. */
    ownLayerOf(summary: LoggedMessage): Layer | undefined;
    /** The newest layer of an overlay that applies here, or on the path to `head`. */
    layerIn({ layers }: Pick<Overlay, 'layers'>, head?: Node): Layer | undefined;
    holdsRange({ id, ends }: Range, head?: Node): boolean;
    /** The messages that were replaced together with this one, that which holds the text first; or itself. */
    rangeOf(logged: LoggedMessage): readonly LoggedMessage[];
    /** Whether it is in a replaced range, and another message stands for it. */
    isReplaced(logged: LoggedMessage): boolean;
    /**
     * Whether it is on the visible path. A replacement is, as long as a message that it stands for is. With `inPlace`, it
     * also has to be read where DSH has it.
     */
    holds(logged: LoggedMessage, inPlace?: boolean): boolean;
    /** Whether it is visible and just as it was logged. Most are, and this is what makes composing anew quick. */
    isUntouched({ seq, covers, owner }: LoggedMessage): boolean;
    /** False for a message whose insertion was undone. */
    exists(logged: LoggedMessage): boolean;
    /** Whether it is part of the visible conversation, removed or not. */
    shows(logged: LoggedMessage): boolean;
    /** Whether the user has discarded every version that it is on. */
    isDiscarded(logged: LoggedMessage): boolean;
    /** What it cannot do without on this path. Context goes with whichever wording of its prompt it follows. */
    ownerOf(logged: LoggedMessage): LoggedMessage | undefined;
    /**
     * Whether it went with another message. Every provider refuses a result without its call, and context that was
     * fetched for one prompt would give that prompt away.
     */
    isOrphan(logged: LoggedMessage): boolean;
    /** A message as its overlay has it, wherever it stands. */
    read(logged: LoggedMessage): Message;
    /** The copy of a message that is sent: as DSH has pruned it, unless it is pinned. */
    copyOf(logged: LoggedMessage): LoggedMessage;
    /** As `read`, of that copy. */
    sent(logged: LoggedMessage): Message;
    pinned(): LoggedMessage[];
}
export {};
