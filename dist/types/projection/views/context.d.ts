import type { Composition } from '../compose/composition.ts';
import { type Message } from '../log/message.ts';
import type { Author } from '../log/record.ts';
import { type ShownName } from '../ops/catalogue.ts';
import { type Image } from '../state/overlay.ts';
import { type VisibleKind } from './changes.ts';
import { type Label } from './labels.ts';
import { type Call, type Row } from './messages.ts';
interface Described extends Row {
    label: Label;
    /** Of a result, or of a step's first call. */
    tool?: string;
    subject?: string;
    cut: boolean;
    /** Differs whenever the message's change does. */
    stamp: number;
}
/** One message of the next request. */
export interface ContextEntry extends Described {
    /** `filler` is a placeholder prompt that keeps the history sendable. It has the seq of the message it stands in for. */
    kind: VisibleKind | 'filler';
    /** The message that takes it along when it goes: the step of a result, the prompt of a skill or a recall. */
    partOf?: number | undefined;
    /** Of a summary: its text without DSH's wrapper, and that wrapper. */
    body?: string;
    frame?: [string, string];
    state: 'original' | 'edited' | 'retracted' | 'deleted' | 'pruned';
    author: Author | null;
    tokens: number;
    reasoning: string;
    calls: (Call & {
        subject: string;
    })[];
    images: Image[];
    /** The names of attached files. */
    files: string[];
    /** Whether edit, delete and replace apply to it. */
    editable: boolean;
    reasoningEditable: boolean;
    inserted: boolean;
    pinned: boolean;
}
export interface RemovedMessage extends Described {
    kind: VisibleKind;
    state: 'retracted' | 'deleted';
    author: Author;
    /** The first message of the replaced range that it is part of, or itself. Restoring that one brings it back. */
    restoredWith: number;
}
export interface ContextView {
    revision: number;
    entries: ContextEntry[];
    /** Estimated tokens of what precedes the messages in a request. */
    overhead: {
        system: number;
        tools: number;
    };
    contextWindow: number | null;
    /** Without text, or with `previews` the start of what they last read. */
    removed: RemovedMessage[];
    /** Oldest first. `seq` is the message that the operation is about. */
    operations: {
        id: string;
        op: ShownName;
        seq: number | null;
        time: number;
        author: Author;
        undone: boolean;
    }[];
    cost: {
        /** Negative when the changes add tokens. */
        tokensFreed: number;
        /** The first entry that differs from the last request sent; null while the provider's cache holds. */
        cacheLostFrom: number | null;
    };
}
export interface Metering extends Pick<ContextView, 'overhead' | 'contextWindow'> {
    price(messages: readonly Message[]): number;
    /** The messages of the last request. */
    sent: readonly Message[];
}
export declare function contextOf({ view, sent: lines, messages }: Composition, metering: Metering, previews?: boolean): ContextView;
export {};
