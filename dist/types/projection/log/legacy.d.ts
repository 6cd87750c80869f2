/** Records left by dsh-time-weaver and dsh-rewind. They are read, never written, and name messages by seq. */
import * as z from 'zod';
export declare const LEGACY_SOURCES: readonly unknown[];
export declare const legacyRecord: z.ZodDiscriminatedUnion<[z.ZodObject<{
    phase: z.ZodLiteral<"cancel" | "mark">;
}, z.core.$strip>, z.ZodObject<{
    phase: z.ZodLiteral<"commit">;
    hiddenFrom: z.ZodNumber;
    hiddenTo: z.ZodNumber;
}, z.core.$strip>, z.ZodObject<{
    phase: z.ZodLiteral<"edit">;
    seq: z.ZodNumber;
    content: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
    phase: z.ZodLiteral<"retract">;
    seq: z.ZodNumber;
    placeholder: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, z.ZodObject<{
    phase: z.ZodLiteral<"regenerate">;
    seq: z.ZodNumber;
}, z.core.$strip>], "phase">;
