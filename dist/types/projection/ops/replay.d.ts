/** A run that sends prompts of any branch again at the head, one after the other. */
import * as z from 'zod';
import type { Node } from '../state/node.ts';
import type { Perspective } from '../state/perspective.ts';
export declare const MOST_PROMPTS = 200;
export declare function isReplayable(view: Perspective, { logged }: Node): boolean;
export declare const replay: import("./operation.ts").Declared<"replay", {
    prompts: z.ZodArray<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    prompts: z.ZodArray<z.ZodObject<{
        at: z.ZodObject<{
            id: z.ZodNullable<z.ZodString>;
            in: z.ZodOptional<z.ZodString>;
            via: z.ZodOptional<z.ZodArray<z.ZodString>>;
            carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>;
        on: z.ZodObject<{
            id: z.ZodNullable<z.ZodString>;
            in: z.ZodOptional<z.ZodString>;
            via: z.ZodOptional<z.ZodArray<z.ZodString>>;
            carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>;
    }, z.core.$strip>>;
}, z.core.$strip>, {
    started: boolean;
    total: number;
}>;
