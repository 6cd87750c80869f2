import { Composition } from './compose/composition.ts';
import type { LogEvent } from './log/event.ts';
import type { Message } from './log/message.ts';
import type { Line } from './state/logged.ts';
import { Perspective } from './state/perspective.ts';
import { SessionState } from './state/session.ts';
/** One session's fold, and the conversation that follows from it. That is composed only when someone asks. */
export declare class Projector {
    #private;
    private readonly log;
    /** `log` gives all events so far. */
    constructor(log: () => Iterable<LogEvent>);
    get state(): SessionState;
    /** False until the first operation. Until then DSH's own history is the right one. */
    get inUse(): boolean;
    get view(): Perspective;
    get lines(): readonly Line[];
    follow(event: LogEvent): void;
    composition(): Composition;
    /** A view that walks the whole conversation, worked out once until the log grows. Its readers share the answer. */
    remembered<Answer>(name: string, view: (composition: Composition) => Answer): Answer;
    /** Whether the event at `seq`, of whatever type, happened at a place of the visible path. */
    shows(seq: number): boolean;
    /** The request that was built at `seq`, if the conversation has only grown since. */
    requestAt(seq: number): Message[] | undefined;
}
