import type { Seam } from '../log/join.ts';
import type { Attachment, Block } from '../log/message.ts';
import type { Follower } from './followers.ts';
import type { Graft } from './graft.ts';
import type { LoggedMessage, Steering, Turn } from './logged.ts';
import type { Aside, Marking } from './marks.ts';
import { type Node } from './node.ts';
import type { Note } from './notes.ts';
import type { Overlay } from './overlay.ts';
import type { SideEdit } from './side-edits.ts';
import type { Destination } from './timeline.ts';
export interface QueuedPrompt {
    text: string;
    images: Attachment[];
    /** Its images and files in their order, where it has a file. */
    attachments?: Extract<Block, {
        type: 'image' | 'file';
    }>[] | undefined;
}
export interface Rewind {
    /** The ids of its records, oldest first: a second rewind extends one that is still pending. */
    readonly records: readonly string[];
    readonly prompt: Node;
    readonly queued: readonly QueuedPrompt[];
    /** The head before the first record. */
    readonly cut: Node;
    /** The seq from which it is pending. */
    readonly since: number;
}
export interface Move extends Destination {
    readonly rewind?: Rewind | undefined;
}
/** A turn is to be answered again. */
export interface Redoing {
    readonly steering: Steering;
    /** The new version goes on from here. */
    readonly from: Node;
    /** The last message of what is redone. */
    readonly last: Node;
    /** A message at or above `from` that has another text on the new version. */
    readonly wording?: {
        node: Node;
        text: string;
    } | undefined;
    /** The model is shown the reply at `last`, since the instruction is about that. */
    readonly showsReply?: boolean | undefined;
    /** The model carries on from the reply at `last`, or from this text in its stead. */
    readonly continues?: ({
        text: string | undefined;
    } & Pick<Continued, 'join' | 'seams'>) | undefined;
    /** The turns down to `end` follow the new version too. Format 2 kept that path without its branches. */
    readonly keeps?: {
        end: Node;
        branches: boolean;
    } | undefined;
}
/** A prompt is to be sent again at the head. */
export interface Replaying {
    readonly steering: Steering;
    readonly prompt: Node;
    /** The prompt is sent as it reads on the path to this node. */
    readonly readOn: Node;
}
/** What an attempt is asked with. It names things and copies none, so it can be asked again later. */
export type Ask = Redoing | Replaying;
/** A turn that the plugin starts from the head of a move. Its result is a new version. */
export interface AttemptPlan {
    readonly ask: Ask;
    /** The last message of what it redoes, or the prompt that it replays. */
    readonly target: LoggedMessage;
    /** Absent on a replay, which is a turn of its own. */
    readonly redoes: Turn | undefined;
    /** Summaries that give way while it runs. */
    readonly expands: readonly LoggedMessage[];
    readonly steering: Steering;
    /** The model reads this reply and carries on, and the new version is both parts. */
    readonly continues?: Continued | undefined;
    /** The messages of the path that follows the new version too. */
    readonly keeps?: readonly LoggedMessage[] | undefined;
}
export interface Continued {
    readonly reply: LoggedMessage;
    readonly text: string;
    readonly reasoning: string;
    /** Whether the model is told that reasoning. */
    readonly quotesReasoning: boolean;
    readonly join: 'exact' | 'spaced';
    /** By the id of a continuation. Erase fixes each join, since masked texts would join elsewhere. */
    readonly seams?: Readonly<Record<string, Seam>> | undefined;
}
export interface RunPlan {
    readonly kind: 'replay' | 'tries';
    readonly asks: readonly Ask[];
}
/** What an operation does, as a value. Applying one yields its inverse, which is all that undo and redo need. */
export interface Change {
    readonly overlays?: readonly (readonly [LoggedMessage, Overlay])[] | undefined;
    readonly labels?: Marking<string> | undefined;
    readonly aside?: Marking<Aside> | undefined;
    /** Null takes the standing note away. */
    readonly note?: Note | null | undefined;
    /** All of them, as they then are. */
    readonly sideEdits?: readonly SideEdit[] | undefined;
    readonly move?: Move;
    /** A message that the record itself holds. */
    readonly adds?: LoggedMessage | undefined;
    /** Its node, where it goes in above the branches `under`. */
    readonly splice?: {
        graft: Graft;
        under: readonly Node[];
    };
    readonly follower?: Follower;
    readonly attempt?: AttemptPlan;
    /** The run that `attempt` begins, or what becomes of the one that there is. */
    readonly run?: RunPlan | 'resumed' | 'stopped' | 'ended' | undefined;
}
/** A report that arrived on a branch that is given up would never be sent again, so it goes along with the head. */
export declare function withReports(change: Change, from: Node, since: number): Change;
