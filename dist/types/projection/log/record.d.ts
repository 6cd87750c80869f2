/**
 * The envelope of a record: JSON text in the `matcher` of a `hook/invoked` event. Users keep these for good, so a field
 * may be added but never changed or dropped. Messages are named by id, because DSH's migrations renumber seqs.
 */
import * as z from 'zod';
export declare const FORMAT = 3;
declare const role: z.ZodEnum<{
    assistant: "assistant";
    user: "user";
}>;
declare const author: z.ZodEnum<{
    model: "model";
    user: "user";
}>;
/** What the records of several operations hold. */
export declare const stored: {
    id: z.ZodString;
    role: z.ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>;
    author: z.ZodEnum<{
        model: "model";
        user: "user";
    }>;
    text: z.ZodString;
    /** A place in the timeline. */
    place: z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
};
declare const envelope: z.ZodObject<{
    v: z.ZodInt;
    by: z.ZodDefault<z.ZodEnum<{
        model: "model";
        user: "user";
    }>>;
    manifest: z.ZodOptional<z.ZodString>;
}, z.core.$loose>;
export type Role = z.infer<typeof role>;
export type Author = z.infer<typeof author>;
export type PlaceName = z.infer<typeof stored.place>;
export type Envelope = z.infer<typeof envelope>;
export type SkipReason = 'malformed' | 'newer-version' | 'missing-message';
export declare function sealRecord(operation: object, by: Author, manifest?: string): string;
/** With the fields of today's format. `v` stays the format that it was stored in. */
export declare function openRecord(text: unknown): Envelope | SkipReason;
export {};
