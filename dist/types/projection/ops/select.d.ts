/** Goes to another version, or to the point after a turn. Mere paging is a step of undo only when it has restored files. */
import * as z from 'zod';
export declare const select: import("./operation.ts").Declared<"select", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    exact: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
}, z.ZodObject<{
    target: z.ZodString;
    head: z.ZodOptional<z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>;
    step: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>, object>;
