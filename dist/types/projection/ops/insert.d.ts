import * as z from 'zod';
import type { Follower } from '../state/followers.ts';
import { LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
export declare const placement: z.ZodObject<{
    after: z.ZodNullable<z.ZodString>;
    unless: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
/** The message whose turn one that a record puts after `after` is in. */
export declare const neighbourOf: ({ state: { messages } }: Perspective, after: string | null) => LoggedMessage | undefined;
export declare function followerOf(view: Perspective, logged: LoggedMessage, record: z.output<typeof placement>): Follower;
export declare const insert: import("./operation.ts").Declared<"insert", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    role: z.ZodType<"assistant" | "user", unknown, z.core.$ZodTypeInternals<"assistant" | "user", unknown>>;
    text: z.ZodString;
    position: z.ZodOptional<z.ZodType<"after" | "before", unknown, z.core.$ZodTypeInternals<"after" | "before", unknown>>>;
}, z.ZodObject<{
    after: z.ZodNullable<z.ZodString>;
    unless: z.ZodOptional<z.ZodArray<z.ZodString>>;
    target: z.ZodString;
    role: z.ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>;
    text: z.ZodString;
    everywhere: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>, {
    messageId: string | undefined;
    seq: number | undefined;
}>;
