/**
 * A restore of files with no move of the head. It changes nothing in the conversation: what it did is in the manifest
 * that its envelope names, as that of any other operation may.
 */
import * as z from 'zod';
export declare const files: import("./operation.ts").Declared<"files", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    target: z.ZodOptional<z.ZodString>;
    of: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, object>;
