/**
 * Brings a fork in line with its parent. A fork copies a prefix of the log, which can miss a later edit of an early
 * message, or hold a regenerate without its answer.
 */
import * as z from 'zod';
import { Perspective } from '../state/perspective.ts';
import type { SessionState } from '../state/session.ts';
declare const record: z.ZodObject<{
    head: z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    overlays: z.ZodArray<z.ZodTuple<[z.ZodString, z.ZodObject<{
        layers: z.ZodArray<z.ZodObject<{
            state: z.ZodEnum<{
                deleted: "deleted";
                edited: "edited";
                retracted: "retracted";
            }>;
            author: z.ZodEnum<{
                model: "model";
                user: "user";
            }>;
            placeholder: z.ZodString;
            reply: z.ZodOptional<z.ZodString>;
            reasoning: z.ZodOptional<z.ZodString>;
            role: z.ZodOptional<z.ZodEnum<{
                assistant: "assistant";
                user: "user";
            }>>;
            removedImages: z.ZodOptional<z.ZodArray<z.ZodInt>>;
            removedFiles: z.ZodOptional<z.ZodLiteral<true>>;
            arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
            names: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
            without: z.ZodOptional<z.ZodArray<z.ZodString>>;
            range: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                ends: z.ZodArray<z.ZodString>;
            }, z.core.$strip>>;
            alike: z.ZodOptional<z.ZodString>;
            cleared: z.ZodOptional<z.ZodLiteral<true>>;
        }, z.core.$strip>>;
        inserted: z.ZodOptional<z.ZodLiteral<true>>;
        pinned: z.ZodOptional<z.ZodLiteral<true>>;
        opens: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>], null>>;
    labels: z.ZodOptional<z.ZodArray<z.ZodObject<{
        at: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            id: z.ZodNullable<z.ZodString>;
            in: z.ZodOptional<z.ZodString>;
            via: z.ZodOptional<z.ZodArray<z.ZodString>>;
            carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>]>;
        name: z.ZodString;
    }, z.core.$strip>>>;
    discarded: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>>;
    note: z.ZodOptional<z.ZodObject<{
        text: z.ZodString;
        depth: z.ZodInt;
    }, z.core.$strip>>;
    sideEdits: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        at: z.ZodArray<z.ZodInt>;
        replace: z.ZodString;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export declare const inherit: import("./operation.ts").Declared<"inherit", Readonly<{
    [k: string]: z.core.$ZodType<unknown, unknown, z.core.$ZodTypeInternals<unknown, unknown>>;
}>, z.ZodObject<{
    head: z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    overlays: z.ZodArray<z.ZodTuple<[z.ZodString, z.ZodObject<{
        layers: z.ZodArray<z.ZodObject<{
            state: z.ZodEnum<{
                deleted: "deleted";
                edited: "edited";
                retracted: "retracted";
            }>;
            author: z.ZodEnum<{
                model: "model";
                user: "user";
            }>;
            placeholder: z.ZodString;
            reply: z.ZodOptional<z.ZodString>;
            reasoning: z.ZodOptional<z.ZodString>;
            role: z.ZodOptional<z.ZodEnum<{
                assistant: "assistant";
                user: "user";
            }>>;
            removedImages: z.ZodOptional<z.ZodArray<z.ZodInt>>;
            removedFiles: z.ZodOptional<z.ZodLiteral<true>>;
            arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
            names: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
            without: z.ZodOptional<z.ZodArray<z.ZodString>>;
            range: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                ends: z.ZodArray<z.ZodString>;
            }, z.core.$strip>>;
            alike: z.ZodOptional<z.ZodString>;
            cleared: z.ZodOptional<z.ZodLiteral<true>>;
        }, z.core.$strip>>;
        inserted: z.ZodOptional<z.ZodLiteral<true>>;
        pinned: z.ZodOptional<z.ZodLiteral<true>>;
        opens: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>], null>>;
    labels: z.ZodOptional<z.ZodArray<z.ZodObject<{
        at: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            id: z.ZodNullable<z.ZodString>;
            in: z.ZodOptional<z.ZodString>;
            via: z.ZodOptional<z.ZodArray<z.ZodString>>;
            carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>]>;
        name: z.ZodString;
    }, z.core.$strip>>>;
    discarded: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>>;
    note: z.ZodOptional<z.ZodObject<{
        text: z.ZodString;
        depth: z.ZodInt;
    }, z.core.$strip>>;
    sideEdits: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        at: z.ZodArray<z.ZodInt>;
        replace: z.ZodString;
    }, z.core.$strip>>>;
}, z.core.$strip>, object>;
/** For a fork that has its adoptions. */
export declare function inheritance(parent: Perspective, fork: SessionState): z.output<typeof record>;
export {};
