import * as z from 'zod';
export declare const edit: import("./operation.ts").Declared<"edit", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    occurrence: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    text: z.ZodString;
    part: z.ZodOptional<z.ZodType<"all" | "arguments" | "reply" | "thinking", unknown, z.core.$ZodTypeInternals<"all" | "arguments" | "reply" | "thinking", unknown>>>;
    role: z.ZodOptional<z.ZodType<"assistant" | "user", unknown, z.core.$ZodTypeInternals<"assistant" | "user", unknown>>>;
    callId: z.ZodOptional<z.ZodString>;
    passage: z.ZodOptional<z.ZodString>;
}, z.ZodObject<{
    target: z.ZodString;
    text: z.ZodString;
    role: z.ZodOptional<z.ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>>;
    placeholder: z.ZodString;
    part: z.ZodEnum<{
        all: "all";
        arguments: "arguments";
        reply: "reply";
        thinking: "thinking";
    }>;
    callId: z.ZodOptional<z.ZodString>;
    without: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>, object>;
