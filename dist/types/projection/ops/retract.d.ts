import * as z from 'zod';
export declare const retract: import("./operation.ts").Declared<"retract", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    placeholder: z.ZodOptional<z.ZodString>;
}, z.ZodObject<{
    target: z.ZodString;
    placeholder: z.ZodString;
    removedFiles: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>, {
    originalText: string | undefined;
}>;
