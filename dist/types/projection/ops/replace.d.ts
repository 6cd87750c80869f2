import * as z from 'zod';
export declare const replace: import("./operation.ts").Declared<"replace", {
    start: z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>;
    end: z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>;
    role: z.ZodType<"assistant" | "user", unknown, z.core.$ZodTypeInternals<"assistant" | "user", unknown>>;
    text: z.ZodString;
}, z.ZodObject<{
    target: z.ZodString;
    rest: z.ZodArray<z.ZodString>;
    role: z.ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>;
    text: z.ZodString;
    placeholder: z.ZodString;
    ends: z.ZodOptional<z.ZodArray<z.ZodString>>;
    without: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>, object>;
