import * as z from 'zod';
import type { Note } from '../state/notes.ts';
import { type Folding } from './operation.ts';
export declare const storedNote: z.ZodObject<{
    text: z.ZodString;
    depth: z.ZodInt;
}, z.core.$strip>;
export declare function noteOf({ view, id, seq, time }: Folding, { text, depth }: z.output<typeof storedNote>): Note;
export declare const note: import("./operation.ts").Declared<"note", {
    text: z.ZodString;
    depth: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    note: z.ZodOptional<z.ZodObject<{
        text: z.ZodString;
        depth: z.ZodInt;
    }, z.core.$strip>>;
}, z.core.$strip>, object>;
