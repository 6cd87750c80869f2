/** Takes a turn out: the later ones, with all their versions, follow the turn before it on a new branch. */
import * as z from 'zod';
export declare const drop: import("./operation.ts").Declared<"drop", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    target: z.ZodString;
    last: z.ZodString;
}, z.core.$strip>, object>;
