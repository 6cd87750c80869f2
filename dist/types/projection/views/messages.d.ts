import type { Composition } from '../compose/composition.ts';
import { type BlockOf, type Message } from '../log/message.ts';
import type { LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
export interface Row {
    seq: number;
    messageId: string;
    /** DSH's event type, such as `assistant/message`. */
    type: string;
    role: string;
    text: string;
}
export interface List {
    total: number;
    rows: Row[];
}
export type Call = Omit<BlockOf<'tool-call'>, 'type'>;
export interface MessageDetail extends Omit<Row, 'text'> {
    revision: number;
    reply: string;
    reasoning: string;
    hasReasoning: boolean;
    reasoningEditable: boolean;
    pinned: boolean;
    calls: Call[];
    /** As `reply`, but a tool result as DSH has pruned it. */
    sent: string;
    /** As `reply`, but a removed message as it read before that. */
    lastText: string;
    originalText: string;
    originalReasoning: string;
    versions: number[];
    /** Differs whenever the message's change does. 0 while it has had none. */
    stamp: number;
}
/** A pruned result keeps the seq of its original, and a changed role shows in the type too. */
export declare function rowOf({ anchor, message }: {
    anchor: LoggedMessage;
    message: Message;
}): Row;
export declare function listOf({ lines }: Composition, limit: number): List;
export declare const callsOf: (message: Message) => Call[];
export declare function canEditReasoning(view: Perspective, logged: LoggedMessage): boolean;
/** A message as it read before it was removed, or reads if it is not. */
export declare const lastRead: (view: Perspective, logged: LoggedMessage) => Message;
export declare function detailOf(view: Perspective, logged: LoggedMessage): MessageDetail;
