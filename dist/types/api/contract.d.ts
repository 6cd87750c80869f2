/** What the service takes and answers, as `ctx.retcon` and under `/api/retcon`. Types alone: the package ships them. */
import type { z } from 'zod';
import type { Erasure, ErasureStatus } from '../dsh/erase/contract.ts';
import type { FollowPreview, FollowState, StoppedWork } from '../dsh/follow/contract.ts';
import type { ModelChoice } from '../dsh/models/contract.ts';
import type { Evidence } from '../dsh/readers/contract.ts';
import type { AnswerOf, Author, ContextView, ConversationState, Found, InputOf, List, MessageDetail, Operation, Outline, Returning, SideMatch, TreeNode, Unchanged, WriteName } from '../projection/index.ts';
import type { FileChanges, FilesPreview, FilesProgress, FilesState, Restored } from './files/contract.ts';
import type * as fileInputs from './files/input.ts';
import type * as inputs from './input.ts';
export type { Erasure, ErasureSignal, ErasureStatus, SignalAddress } from '../dsh/erase/contract.ts';
export type { Followed, ParkedWork, StoppedWork } from '../dsh/follow/contract.ts';
export type { ModelChoice } from '../dsh/models/contract.ts';
export type { Evidence } from '../dsh/readers/contract.ts';
export type { Author, Call, ChangedMessage, ContextEntry, ContextView, Effects, FailedAttempt, Found, Image, Label, List, Making, Match, MessageDetail, Outline, Pager, Pending, PendingAttachment, PlacedMessage, Problem, Role, Row, ShownName as OperationName, TreeNode, VisibleKind as Kind, WriteName, } from '../projection/index.ts';
export interface Findings extends Found {
    /** In what is no message. They count towards `total`. */
    beside: SideMatch[];
    unchanged: Unchanged[];
}
export interface Config {
    placeholder: string;
    modelTools: 'off' | 'ask' | 'on';
    /** `off` captures nothing. */
    restoreFiles: 'ask' | 'always' | 'off';
    /** The most that the copies for restoring files may take on disk. */
    fileStoreMiB: number;
    /** What the chat shows in place of a removed message. */
    removedRows: 'line' | 'dimmed' | 'none';
}
export type Language = 'en' | 'zh';
export interface Failure {
    ok: false;
    code: string;
    /** A sentence that names the cause, in the caller's language. */
    error: string;
}
export type Answer<T> = ({
    ok: true;
} & T) | Failure;
export interface Written extends Partial<Restored> {
    revision: number;
    /** Of a dry run. */
    preview?: Preview;
}
export type WriteOptions = Omit<inputs.WriteOptions, 'sessionId'>;
export type WriteInput<N extends WriteName> = InputOf<N> & WriteOptions;
export type WriteAnswer<N extends WriteName> = AnswerOf<N> & Written;
/** A route about one session. */
interface InSession<Schema, Answer> {
    input: z.output<Schema> & inputs.SessionInput;
    answer: Answer;
}
export interface Exported {
    text: string;
    /** How many changed summaries stand in it for their turns. */
    summaries: number;
}
/** The GET routes. */
export interface Reads {
    list: InSession<typeof inputs.listInput, List>;
    message: InSession<typeof inputs.targetInput, MessageDetail>;
    state: InSession<typeof inputs.noInput, State>;
    context: InSession<typeof inputs.contextInput, ContextView>;
    tree: InSession<typeof inputs.treeInput, {
        nodes: TreeNode[];
    }>;
    evidence: InSession<typeof inputs.targetInput, Evidence>;
    find: InSession<typeof inputs.findInput, Findings>;
    export: InSession<typeof inputs.exportInput, Exported>;
    attachment: InSession<typeof inputs.attachmentInput, {
        bytes: ReadableStream<Uint8Array>;
    }>;
    models: {
        input: object;
        answer: {
            models: ModelChoice[];
        };
    };
    files: InSession<typeof fileInputs.listInput, FilesPreview>;
    changes: InSession<typeof fileInputs.changesInput, FileChanges>;
    'files/progress': InSession<typeof fileInputs.progressInput, FilesProgress>;
    erasure: {
        input: object;
        answer: ErasureStatus;
    };
    config: {
        input: object;
        answer: {
            config: Config;
        };
    };
}
export interface Alternatives {
    alternatives: string[];
    /** What `edit` needs to save one: the passage as it stands in the message, marks included. */
    seq: number;
    passage: string;
    occurrence: number;
}
/** The POST routes that are no operation of the core. */
export interface Actions {
    draft: InSession<typeof inputs.draftInput, {
        text: string;
    }>;
    revise: InSession<typeof inputs.reviseInput, Alternatives>;
    copy: InSession<typeof inputs.noInput, {
        sessionId: string;
    } & Pick<Exported, 'summaries'>>;
    erase: {
        input: z.output<typeof inputs.eraseInput>;
        answer: Erasure;
    };
    'erasure/dismiss': {
        input: z.output<typeof inputs.dismissInput>;
        answer: object;
    };
    'erasure/drafts': {
        input: {
            drafts: string[];
        };
        answer: {
            drafts: string[];
        };
    };
    find: Reads['find'];
    'stop-parked': InSession<typeof inputs.stopInput, StoppedWork>;
    config: {
        input: Partial<Config> & {
            dryRun?: boolean;
        };
        answer: {
            config: Config;
        };
    };
    diag: {
        input: Diagnostic;
        answer: object;
    };
}
/** The POST routes. */
export type Writes = Actions & {
    [N in WriteName]: {
        input: InputOf<N> & inputs.WriteOptions;
        answer: WriteAnswer<N>;
    };
};
export interface CallOptions {
    /** Of the sentences in the answer. The default is English. */
    language?: Language;
    /** Ends a call that waits for the model. */
    signal?: AbortSignal;
}
/**
 * `ctx.retcon`. A call never rejects: it answers as its route does. A write that changes the branch stops the running turn
 * and waits for its end, so that turn's own tools and hooks are refused one, with `own-turn`.
 */
export interface Retcon {
    read<N extends keyof Reads>(name: N, input: Reads[N]['input'], options?: CallOptions): Promise<Answer<Reads[N]['answer']>>;
    write<N extends keyof Writes>(name: N, input: Writes[N]['input'], options?: CallOptions): Promise<Answer<Writes[N]['answer']>>;
}
/** Whom a front end calls the service for. */
export interface Caller extends CallOptions {
    language: Language;
    author: Author;
    /** Typed as a slash command. */
    byCommand?: true;
    /** The driver of runs asks, whose writes give way to all that the user does. */
    byDriver?: true;
}
/** An operation's answer, and what was planned for it. */
export interface Performed {
    answer: Written;
    /** Absent when there was nothing to plan. */
    operation: Operation | undefined;
    /** Of the message that the operation names. */
    seq: number | undefined;
    /** Absent when nothing was written. */
    recordSeq?: number;
}
/** What a write with `dryRun` answers under `preview`. */
export interface Preview extends FollowPreview, FilesPreview {
    /** Whether `files` would be restored with it. If not, they are what a restore afterwards would find. */
    movesFiles: boolean;
    /** The change in the next request. */
    tokens: number;
    hiddenTurns: number;
    stopsTurn: boolean;
    /** Of an undo or a redo. */
    returning?: Returning;
}
/** The value that the host pushes under the session projection key `retcon`. */
export interface Signal {
    /** 0 while the log holds no record, so nothing is hidden or changed. Any other value grows when `/state` may differ. */
    tick: number;
}
export interface State extends ConversationState, FollowState {
    files: FilesState;
    /** The errors in which a text was replaced, by the seq of their event. */
    errors: {
        seq: number;
        message: string;
    }[];
    /** Why this session takes no operations, as a sentence; null when it does. */
    readOnly: string | null;
    /** Why `run` did not go on by itself. `resume-run` meets the same refusal, unless its input settles that. */
    runHalt: Failure | null;
    /** In a session with operations. */
    outline?: Outline | undefined;
}
/** One hook into DSH, as `/retcon doctor` lists it. */
export interface Hook {
    name: string;
    found: boolean;
}
/** What the browser posts to `/diag`. It holds no message text. */
export interface Diagnostic {
    event: string;
    hooks?: Hook[];
    detail?: string;
}
