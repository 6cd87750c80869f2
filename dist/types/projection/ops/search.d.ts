/** Plain text in the parts of a message: what find lists and substitute replaces. */
import { type Message } from '../log/message.ts';
import type { LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
export declare const needle: import("zod").ZodString;
/** A line break matches any kind, and an accent whether it is composed or not. */
export declare function patternOf(find: string, matchCase?: boolean): RegExp;
/** For a search box: letter case, spacing and full-width forms make no difference either. */
export declare function loosePatternOf(find: string): RegExp;
/** Every branch's messages that take changes. */
export declare const searchable: (view: Perspective) => LoggedMessage[];
/** Maps the strings that are values in a call's arguments, so that the arguments stay valid and keep their layout. */
export declare function mapValues(json: string, map: (value: string) => string): string;
export interface Parts {
    reply: string;
    reasoning: string;
    /** JSON text, by the id of the call. */
    calls: [id: string, json: string][];
}
export declare const partsOf: (message: Message) => Parts;
