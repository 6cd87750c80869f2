import type { Message } from './message.ts';
/**
 * What a message is to the timeline. `standing` belongs to every branch. `silent` is never sent: the notice that
 * wakes an attempt, or a reply without content.
 */
export type Kind = 'prompt' | 'reply' | 'result' | 'context' | 'standing' | 'summary' | 'silent';
/** One event of a session's log, as the fold needs it. */
export type LogEvent = {
    seq: number;
} & ({
    type: 'message';
    time: number;
    kind: Kind;
    message: Message;
} | {
    type: 'replacement';
    time: number;
    kind: Kind;
    message: Message;
    start: number;
    end: number;
} | {
    type: 'record';
    id: string;
    time: number;
    text: unknown;
} | {
    type: 'legacy';
    data: unknown;
} | {
    type: 'turn-start';
    turn: number;
} | {
    type: 'turn-end';
    outcome: 'completed' | 'stopped' | 'failed';
    error?: string | undefined;
    crashed?: boolean;
} | {
    type: 'compaction-start';
    id: string;
}
/** `resume`: the process that wrote the earlier events is gone, and so is anything that it had under way. */
 | {
    type: 'step-start' | 'step-end' | 'compaction-end' | 'resume';
});
export type LogEventOf<T extends LogEvent['type']> = LogEvent & {
    type: T;
};
