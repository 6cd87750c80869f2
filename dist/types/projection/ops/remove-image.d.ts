import * as z from 'zod';
export declare const removeImage: import("./operation.ts").Declared<"remove-image", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    index: z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>;
}, z.ZodObject<{
    target: z.ZodString;
    index: z.ZodInt;
    placeholder: z.ZodString;
}, z.core.$strip>, object>;
