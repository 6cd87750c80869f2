import { type Message } from '../log/message.ts';
import type { Needle, Span } from '../log/needle.ts';
import type { LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
export declare const needle: import("zod").ZodString;
/** Every branch's messages that take changes. */
export declare const searchable: (view: Perspective) => LoggedMessage[];
export declare const PARTS: readonly ['reply', 'thinking', 'arguments', 'name'];
/** One text of a message. */
export interface Part {
    part: (typeof PARTS)[number];
    /** The id of the call, or the position of the attachment among the message's blocks. */
    of?: string | undefined;
    text: string;
}
export declare function partsOf(message: Message): Part[];
export declare const spansIn: ({ part, text }: Part, sought: Needle) => Span[];
export declare const SIDES: readonly ['title', 'goal', 'todos', 'error', 'instruction', 'label', 'note'];
/** A text that is kept beside the messages, as it now reads. */
export interface SideText {
    id: string;
    where: (typeof SIDES)[number];
    text: string;
    /** The others come back when the head moves to where they were set. */
    isCurrent: boolean;
}
/** Matches that no replacement reaches. */
export interface Unchanged {
    /** A file of instructions, such as `AGENTS.md`. Or `system`, `skills`, `runtime`, `queue` or `subagent`. */
    where: string;
    count: number;
}
/** In the standing context, which DSH sends anew from its source, in the prompts that wait in its inbox, and in subagents. */
export declare function unchangedIn(view: Perspective, sought: Needle, queued: readonly string[]): Unchanged[];
