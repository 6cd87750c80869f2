/** The result is a new version of the reply: the old text, as it read at the record, and then the new. */
import * as z from 'zod';
export declare const continuation: import("./operation.ts").Declared<"continue", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    instruction: z.ZodOptional<z.ZodString>;
    text: z.ZodOptional<z.ZodString>;
    keepLater: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
}, z.ZodObject<{
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    instruction: z.ZodOptional<z.ZodString>;
    target: z.ZodString;
    head: z.ZodNullable<z.ZodString>;
    keepLater: z.ZodOptional<z.ZodLiteral<"path" | true>>;
    text: z.ZodOptional<z.ZodString>;
    join: z.ZodEnum<{
        exact: "exact";
        spaced: "spaced";
    }>;
    seams: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodTuple<[z.ZodInt, z.ZodString, z.ZodInt], null>>>;
}, z.core.$strip>, {
    started: boolean;
}>;
