import * as z from 'zod';
export declare const pin: import("./operation.ts").Declared<"pin", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    pinned: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
}, z.ZodObject<{
    target: z.ZodString;
    pinned: z.ZodBoolean;
}, z.core.$strip>, object>;
