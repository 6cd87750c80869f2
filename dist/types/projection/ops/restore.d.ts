import * as z from 'zod';
export declare const restore: import("./operation.ts").Declared<"restore", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    lastChange: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
}, z.ZodObject<{
    target: z.ZodString;
    lastChange: z.ZodOptional<z.ZodLiteral<true>>;
    opens: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>, object>;
