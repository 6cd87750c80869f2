import { type Message, Projector, type Route } from '../../projection/index.ts';
import type { Patches } from '../patches.ts';
import type { Session, SessionEvent, SessionHeader } from '../types.ts';
import { type Envelope, EventDecoder, type ReadMessage } from './events.ts';
/** A session's log with its fold, whether or not DSH has the session loaded. */
export declare abstract class Conversation {
    #private;
    readonly header: SessionHeader;
    protected readonly read: ReadMessage;
    protected readonly decoder: EventDecoder;
    constructor(header: SessionHeader, read: ReadMessage);
    abstract readonly projector: Projector;
    /** Whether the log holds a record, applied or not. Asking does not fold it. */
    abstract readonly hasRecords: boolean;
    /** May copy all that it returns. */
    abstract events(from?: number): readonly SessionEvent[];
    /** False until the first operation. */
    get inUse(): boolean;
    /** Nobody knows how such a conversation reads. */
    get hasNewerRecord(): boolean;
    get isSubagent(): boolean;
    /** What keeps the fold from mirroring DSH's surface, as the end of the sentence "This DSH lacks …". */
    unreadable(): string[];
    /** What the request for the newest reply carried. Where the history has changed since, the log is folded up to there. */
    lastRequest(): readonly Message[];
    envelope(): Envelope;
    /** The model that the session's next turn goes to. Undefined before the first. */
    nextRoute(): Route | undefined;
}
/** A log that is read without waking its session, since even loading one appends to it. */
export declare class StoredConversation extends Conversation {
    #private;
    readonly hasRecords: boolean;
    constructor(header: SessionHeader, events: readonly SessionEvent[]);
    get projector(): Projector;
    events(from?: number): readonly SessionEvent[];
}
/** A loaded session, with both of its derive methods answering from one projection. */
export declare class LiveConversation extends Conversation {
    #private;
    readonly session: Session;
    constructor(session: Session, patches: Pick<Patches, 'on'>);
    get hasRecords(): boolean;
    get projector(): Projector;
    events(from?: number): readonly SessionEvent[];
    eventAt(seq: number): SessionEvent | undefined;
    unreadable(): string[];
    follow(event: SessionEvent): void;
    /** Runs a repair that DSH makes in the middle of a compaction. */
    repair<T>(job: () => T): T;
    /** Leaves out those of the `count` oldest images that DSH cannot offload itself. Tells whether there were any. */
    offloadCovered(count: number): boolean;
    release(): void;
    /** Whether these are the very messages that the projection last gave. */
    derived(messages: readonly Message[]): boolean;
}
