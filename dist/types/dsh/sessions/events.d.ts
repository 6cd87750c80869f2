/** From DSH's events to those that the fold reads. */
import type { LlmCallConfig } from '@deepseek-ai/dsh-llm';
import { type LogEvent, type Message, type Route } from '../../projection/index.ts';
import type { SessionEvent } from '../types.ts';
/** What DSH itself makes of a message event. */
export type ReadMessage = (event: SessionEvent) => Message | null;
/** The message that an event stores. */
export declare function storedMessage({ data }: SessionEvent): Message;
/** For a log without a live session: DSH sends every stored message, but of the empty ones only input. */
export declare const readStored: ReadMessage;
/** Whether an event is a record of this plugin, or of one that it replaces. */
export declare function isRecord(event: SessionEvent): boolean;
/** What the latest request carried besides messages, and the window of its model. */
export interface Envelope {
    tools: readonly unknown[];
    contextWindow: number | undefined;
    config?: LlmCallConfig;
    /** The model that was last chosen in the composer, until a request has gone to it. */
    chosen?: Route | undefined;
}
/** Reads one log. It never throws: an event of a shape that it does not know is set aside. */
export declare class EventDecoder {
    #private;
    readonly unknown: Map<number, SessionEvent>;
    readonly envelope: Envelope;
    constructor(read: ReadMessage);
    one(event: SessionEvent): LogEvent | undefined;
    all(events: readonly SessionEvent[]): Generator<LogEvent>;
}
