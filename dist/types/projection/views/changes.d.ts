/** The visible messages that the page has to draw otherwise than DSH does. */
import type { Kind } from '../log/event.ts';
import type { Author, Role } from '../log/record.ts';
import type { LoggedMessage } from '../state/logged.ts';
import { type Image, type Layer } from '../state/overlay.ts';
import type { Perspective } from '../state/perspective.ts';
/** A human prompt, a step of the model, a tool result, context tied to one prompt, standing context, a summary. */
export type VisibleKind = Exclude<Kind, 'silent'>;
export interface ChangedMessage {
    seq: number;
    messageId: string;
    kind: VisibleKind;
    /** Of a new wording: the seq of DSH's row that it is drawn in, and its images. `removedImages` counts in that row. */
    row?: number;
    images?: Image[];
    /** Without a change of its own, it is `continued` (`reply` holds both parts) or `reworded`. */
    state: Layer['state'] | 'continued' | 'reworded';
    author: Author;
    /** The role that the model reads, which `part: all` can change. */
    role: Role;
    /** Set on a tool result: the call that it answers. */
    callId?: string | undefined;
    /** The text that the model reads. Absent while the text is the logged one. */
    reply?: string | undefined;
    /** The reasoning that the model reads; empty when removed. Absent while it is the logged one. */
    reasoning?: string | undefined;
    /** Changed arguments, by the id of the call. */
    arguments?: Record<string, string> | undefined;
    /** `part: all`: the message is `reply` alone, without its reasoning, images and tool calls. */
    whole: boolean;
    inRange: boolean;
    removedImages: number[];
    removedFiles: boolean;
    /** On a removed message: the edit that lies under the removal, which is what `lastChange` brings back. */
    beneath?: Wording | undefined;
    /** Whether a text was cut. `/message` has it whole. */
    cut: boolean;
    /** Differs whenever the change does. */
    stamp: number;
}
type Wording = Pick<ChangedMessage, 'reply' | 'reasoning' | 'removedImages' | 'whole'>;
/** How much of a text `/state` holds. */
export declare const STATE_LENGTH = 2000;
/** The visible messages that have a layer, in log order. */
export declare function layered(view: Perspective): {
    logged: LoggedMessage;
    layer: Layer;
}[];
export declare function changesOf(view: Perspective): ChangedMessage[];
export {};
