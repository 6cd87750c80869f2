/** What requests are made of. One schema for each field serves HTTP, the slash command and the model's tools. */
import * as z from 'zod';
import { type Refusal, type Rule } from './refusal.ts';
/** A zod issue has room for a text alone, so the rule travels as JSON until `parse` reads it. */
export declare const must: (...rule: Rule) => {
    error: string;
};
/** Full-width forms become ASCII, and case and outer spaces go. */
export declare const plain: (typed: string) => string;
/** A number, or its digits as people type or copy them: `7`, `[7]`, `【７】`. */
export declare function between(min: number, max?: number): z.ZodType<number>;
export declare const whole: z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>;
export declare const choice: <const T extends readonly [string, ...string[]]>(...values: T) => z.ZodType<T[number]>;
/** True or false, also as a query or a command line has it. */
export declare const flag: z.ZodPreprocess<z.ZodBoolean, unknown>;
export declare const string: z.ZodString;
/** A lone surrogate is valid JSON, and providers refuse every request that holds one. */
export declare const text: z.ZodString;
export declare const words: z.ZodString;
export declare const name: z.ZodString;
export declare const role: z.ZodType<"assistant" | "user", unknown, z.core.$ZodTypeInternals<"assistant" | "user", unknown>>;
export declare const target: {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    /** As `/tree` has it. One that is all digits may come as a number. */
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    /** The position of a visible turn. */
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
};
export type Target = z.output<z.ZodObject<typeof target>>;
/** Whether a key is that field in any spelling: `if_revision`, `IfRevision`. Ignored, it would change what a call does. */
export declare const spells: (key: string, field: string) => boolean;
export declare const isObject: (value: unknown) => value is Record<string, unknown>;
export declare function object<T extends z.ZodRawShape>(shape: T): z.ZodType<z.output<z.ZodObject<T>>>;
export declare function parse<T>(schema: z.ZodType<T>, input: unknown): T | Refusal;
