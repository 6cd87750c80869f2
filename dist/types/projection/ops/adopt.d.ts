/**
 * Gives a fork a message that its parent reads inside the copied part of the log, and logged after it. The `inherit`
 * record that comes next puts it on the path. It is stored as it now reads, so the fork gains no text that was removed.
 */
import * as z from 'zod';
import type { Message } from '../log/message.ts';
import type { Node } from '../state/node.ts';
import type { Perspective } from '../state/perspective.ts';
import type { SessionState } from '../state/session.ts';
declare const record: z.ZodObject<{
    message: z.ZodCustom<Message, Message>;
    kind: z.ZodEnum<{
        context: "context";
        prompt: "prompt";
        reply: "reply";
        result: "result";
    }>;
    inserted: z.ZodBoolean;
    opens: z.ZodOptional<z.ZodLiteral<"after-reply" | true>>;
    owner: z.ZodOptional<z.ZodString>;
    repeats: z.ZodOptional<z.ZodString>;
    rewords: z.ZodOptional<z.ZodLiteral<true>>;
    at: z.ZodOptional<z.ZodString>;
    follows: z.ZodOptional<z.ZodObject<{
        after: z.ZodNullable<z.ZodString>;
        unless: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
type Adoption = z.output<typeof record>;
export declare const adopt: import("./operation.ts").Declared<"adopt", Readonly<{
    [k: string]: z.core.$ZodType<unknown, unknown, z.core.$ZodTypeInternals<unknown, unknown>>;
}>, z.ZodObject<{
    message: z.ZodCustom<Message, Message>;
    kind: z.ZodEnum<{
        context: "context";
        prompt: "prompt";
        reply: "reply";
        result: "result";
    }>;
    inserted: z.ZodBoolean;
    opens: z.ZodOptional<z.ZodLiteral<"after-reply" | true>>;
    owner: z.ZodOptional<z.ZodString>;
    repeats: z.ZodOptional<z.ZodString>;
    rewords: z.ZodOptional<z.ZodLiteral<true>>;
    at: z.ZodOptional<z.ZodString>;
    follows: z.ZodOptional<z.ZodObject<{
        after: z.ZodNullable<z.ZodString>;
        unless: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>;
}, z.core.$strip>, object>;
/**
 * The part of its parent's path that a fork reads: down to the last message that it holds, and what was inserted after
 * that. A fork at an earlier turn ends with that turn, also if turns that were logged before it are read after it.
 */
export declare function forkedPath(parent: Perspective, fork: SessionState): Node[];
/** In the order in which they have to be written. */
export declare function adoptions(parent: Perspective, fork: SessionState): Adoption[];
export {};
