/** Takes a version, and all under it, out of pagers, History and search. Going there brings it back. */
import * as z from 'zod';
import type { Node } from '../state/node.ts';
import type { Perspective } from '../state/perspective.ts';
export declare const discard: import("./operation.ts").Declared<"discard", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    target: z.ZodString;
    at: z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    head: z.ZodOptional<z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>;
}, z.core.$strip>, object>;
/** A version starts where it parts from the others of its turn. The only answer to a prompt takes that prompt along. */
export declare function firstOfVersion(view: Perspective, node: Node): Node;
