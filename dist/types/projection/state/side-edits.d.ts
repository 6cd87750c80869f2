/**
 * Replacements in texts that are no messages, such as an instruction or the title. Of DSH's own, the fold knows only an
 * id: the host reads them from the log, and has DSH take on their new wording.
 */
import * as z from 'zod';
import type { Steering } from './logged.ts';
export declare const sideEditSchema: z.ZodObject<{
    id: z.ZodString;
    at: z.ZodArray<z.ZodInt>;
    replace: z.ZodString;
}, z.core.$strip>;
/** Its positions count in the text as the earlier edits left it. */
export type SideEdit = z.output<typeof sideEditSchema>;
export declare const withSideEdits: (edits: readonly SideEdit[], id: string, text: string) => string;
export declare const askedId: (what: 'instruction' | 'wording', { source }: Steering) => string;
export declare class SideEdits {
    all: readonly SideEdit[];
    /** The record that last changed them, and what they were until then. */
    latest: {
        seq: number;
        before: readonly SideEdit[];
    } | undefined;
    read(id: string, text: string): string;
    /** As it now reads. */
    instructionOf(steering: Steering): string | undefined;
    /** Returns those that these take the place of. */
    set(seq: number, edits: readonly SideEdit[]): readonly SideEdit[];
}
