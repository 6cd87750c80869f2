/** What the routes accept, beside each operation's own fields. */
import * as z from 'zod';
export { declarationOf, object, parse, parseIntent, plain, spells } from '../projection/index.ts';
export declare const sessionInput: z.ZodType<{
    sessionId: string;
    ifRevision?: number | undefined;
    dryRun?: boolean | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    sessionId: string;
    ifRevision?: number | undefined;
    dryRun?: boolean | undefined;
}, unknown>>;
export type SessionInput = z.output<typeof sessionInput>;
/** The session alone, of an input that a route has accepted. */
export declare function sessionOf(input: unknown): {
    sessionId?: string;
};
/** `files` takes the workspace's files along with a move. False keeps an undo, a redo or a cancel from moving them. */
export declare const writeOptions: z.ZodType<{
    paths?: string[] | undefined;
    overwrite?: string[] | undefined;
    unsure?: boolean | undefined;
    path?: string | undefined;
    sessionId: string;
    ifRevision?: number | undefined;
    dryRun?: boolean | undefined;
    files?: boolean | undefined;
    withoutImages?: boolean | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    paths?: string[] | undefined;
    overwrite?: string[] | undefined;
    unsure?: boolean | undefined;
    path?: string | undefined;
    sessionId: string;
    ifRevision?: number | undefined;
    dryRun?: boolean | undefined;
    files?: boolean | undefined;
    withoutImages?: boolean | undefined;
}, unknown>>;
export type WriteOptions = z.output<typeof writeOptions>;
export declare const noInput: z.ZodType<Record<string, never>, unknown, z.core.$ZodTypeInternals<Record<string, never>, unknown>>;
export declare const treeInput: z.ZodType<{
    discarded?: boolean | undefined;
    last?: number | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    discarded?: boolean | undefined;
    last?: number | undefined;
}, unknown>>;
export declare const dryRunInput: z.ZodType<{
    dryRun?: boolean | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    dryRun?: boolean | undefined;
}, unknown>>;
export declare const targetInput: z.ZodType<{
    seq?: number | undefined;
    messageId?: string | undefined;
    node?: string | undefined;
    label?: string | undefined;
    turnAt?: number | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    seq?: number | undefined;
    messageId?: string | undefined;
    node?: string | undefined;
    label?: string | undefined;
    turnAt?: number | undefined;
}, unknown>>;
export declare const listInput: z.ZodType<{
    limit?: number | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    limit?: number | undefined;
}, unknown>>;
export declare const contextInput: z.ZodType<{
    previews?: boolean | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    previews?: boolean | undefined;
}, unknown>>;
export declare const contentInput: z.ZodType<{
    seq?: number | undefined;
    messageId?: string | undefined;
    node?: string | undefined;
    label?: string | undefined;
    turnAt?: number | undefined;
    sessionId: string;
    ifRevision?: number | undefined;
    dryRun?: boolean | undefined;
    content: string;
}, unknown, z.core.$ZodTypeInternals<{
    seq?: number | undefined;
    messageId?: string | undefined;
    node?: string | undefined;
    label?: string | undefined;
    turnAt?: number | undefined;
    sessionId: string;
    ifRevision?: number | undefined;
    dryRun?: boolean | undefined;
    content: string;
}, unknown>>;
export declare const attachmentInput: z.ZodType<{
    attachmentId: string;
}, unknown, z.core.$ZodTypeInternals<{
    attachmentId: string;
}, unknown>>;
export declare const findInput: z.ZodType<{
    text: string;
    matchCase?: boolean | undefined;
    wholeWord?: boolean | undefined;
    loose?: boolean | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    text: string;
    matchCase?: boolean | undefined;
    wholeWord?: boolean | undefined;
    loose?: boolean | undefined;
}, unknown>>;
export declare const exportInput: z.ZodType<{
    format?: "json" | "markdown" | undefined;
    prose?: boolean | undefined;
    pictures?: boolean | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    format?: "json" | "markdown" | undefined;
    prose?: boolean | undefined;
    pictures?: boolean | undefined;
}, unknown>>;
export declare const draftInput: z.ZodType<{
    start?: number | undefined;
    end?: number | undefined;
    purpose?: "lesson" | "summary" | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    start?: number | undefined;
    end?: number | undefined;
    purpose?: "lesson" | "summary" | undefined;
}, unknown>>;
export declare const eraseInput: z.ZodType<{
    find: string;
    matchCase?: boolean | undefined;
    sessions?: string[] | undefined;
    confirm?: boolean | undefined;
    dryRun?: boolean | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    find: string;
    matchCase?: boolean | undefined;
    sessions?: string[] | undefined;
    confirm?: boolean | undefined;
    dryRun?: boolean | undefined;
}, unknown>>;
export declare const dismissInput: z.ZodType<{
    startedAt: number;
    dryRun?: boolean | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    startedAt: number;
    dryRun?: boolean | undefined;
}, unknown>>;
export declare const draftsInput: z.ZodType<{
    drafts: string[];
}, unknown, z.core.$ZodTypeInternals<{
    drafts: string[];
}, unknown>>;
export declare const reviseInput: z.ZodType<{
    seq?: number | undefined;
    messageId?: string | undefined;
    node?: string | undefined;
    label?: string | undefined;
    turnAt?: number | undefined;
    passage: string;
    occurrence?: number | undefined;
    before?: string | undefined;
    instruction: string;
    count?: number | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    seq?: number | undefined;
    messageId?: string | undefined;
    node?: string | undefined;
    label?: string | undefined;
    turnAt?: number | undefined;
    passage: string;
    occurrence?: number | undefined;
    before?: string | undefined;
    instruction: string;
    count?: number | undefined;
}, unknown>>;
export declare const stopInput: z.ZodType<{
    ids?: string[] | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    ids?: string[] | undefined;
}, unknown>>;
export declare const configInput: z.ZodType<{
    placeholder?: string | undefined;
    modelTools?: "ask" | "off" | "on" | undefined;
    restoreFiles?: "always" | "ask" | "off" | undefined;
    fileStoreMiB?: number | undefined;
    removedRows?: "dimmed" | "line" | "none" | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    placeholder?: string | undefined;
    modelTools?: "ask" | "off" | "on" | undefined;
    restoreFiles?: "always" | "ask" | "off" | undefined;
    fileStoreMiB?: number | undefined;
    removedRows?: "dimmed" | "line" | "none" | undefined;
}, unknown>>;
export declare const diagnosticInput: z.ZodType<{
    event: string;
    hooks?: {
        name: string;
        found: boolean;
    }[] | undefined;
    detail?: string | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    event: string;
    hooks?: {
        name: string;
        found: boolean;
    }[] | undefined;
    detail?: string | undefined;
}, unknown>>;
