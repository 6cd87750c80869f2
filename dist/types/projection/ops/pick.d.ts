/** Brings a turn of another branch to the head. */
import * as z from 'zod';
export declare const pick: import("./operation.ts").Declared<"pick", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    target: z.ZodString;
    rest: z.ZodArray<z.ZodString>;
}, z.core.$strip>, object>;
