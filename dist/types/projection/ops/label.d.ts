/** Names the point after a turn. The name stays with that node, and no copy of the turn has it. */
import * as z from 'zod';
export declare const label: import("./operation.ts").Declared<"label", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    name: z.ZodString;
}, z.ZodObject<{
    target: z.ZodString;
    at: z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    name: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, object>;
