/** The one declaration of an operation. Its route, its validation and the browser's typed call follow from it. */
import type { z } from 'zod';
import type { Message, Route } from '../log/message.ts';
import type { Author } from '../log/record.ts';
import type { Change, QueuedPrompt } from '../state/change.ts';
import type { Line, LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
import type { AppliedRecord } from '../state/records.ts';
import type { SessionState } from '../state/session.ts';
import type { Refusal } from './refusal.ts';
import type { SideText } from './search.ts';
/** What a plan needs from outside the log. */
export interface Circumstances {
    author: Author;
    placeholder: string;
    queued: QueuedPrompt[];
    /** What DSH keeps beside the messages: the title, the goal, todos and errors. */
    sideTexts?(): readonly SideText[];
    /** The model of the session's last request. */
    route?: Route | undefined;
    /** In tokens. */
    price(messages: readonly Message[]): number;
    newId(): string;
}
export interface Planning extends Circumstances {
    view: Perspective;
    /** The conversation as it reads before the operation. */
    composed(): {
        lines: readonly Line[];
        expanded: readonly LoggedMessage[];
    };
    /** The messages that operations can address, in reading order, with the summaries over `ends` opened, or all. */
    order(ends?: readonly LoggedMessage[]): LoggedMessage[];
}
/** The record that is being folded, or weighed before it is stored. */
export interface Folding {
    view: Perspective;
    id: string;
    seq: number;
    time: number;
    author: Author;
}
type Fields = z.ZodRawShape;
type Stored = z.ZodObject;
export interface Declaration<Name extends string, F extends Fields, R extends Stored, Answer extends object> {
    name: Name;
    /** The record, without `op`. A stored one keeps its meaning for ever. */
    record: R;
    /** Undefined when the record names something that the log does not hold. Nothing here writes. */
    change(folding: Folding, record: z.output<R>): Change | undefined;
    /** What it does to the undo stack once it is applied. By default it is one step. */
    settle?(state: SessionState, applied: AppliedRecord, inverse: Change, record: z.output<R>): void;
    /** Absent on what only the plugin writes. */
    request?: {
        fields: F;
        /** Undefined when the conversation already is as asked. */
        plan(planning: Planning, input: z.output<z.ZodObject<F>>): z.output<R> | Refusal | undefined;
        /** Whether a planned change would make no difference, and so is not written. */
        idle?(view: Perspective, change: Change): boolean;
        /** It may stop a turn and wait for it. The others never wait, since a tool of that very turn may be their caller. */
        waits?: true;
        /** It only brings back what was there, which neither a size nor a replaced range may bar. */
        bringsBack?: true;
        /** What its route answers, from the conversation that it left. `record` is absent when there was nothing to plan. */
        answer?(view: Perspective, record: z.output<R> | undefined, asked: {
            input: z.output<z.ZodObject<F>>;
            queued(): readonly string[];
        }): Answer;
    };
}
export type Declared<Name extends string = string, F extends Fields = Fields, R extends Stored = Stored, Answer extends object = object> = Declaration<Name, F, R, Answer> & {
    input: z.ZodType<z.output<z.ZodObject<F>>>;
};
export declare function declare<const Name extends string, F extends Fields, R extends Stored, Answer extends object = object>(declaration: Declaration<Name, F, R, Answer>): Declared<Name, F, R, Answer>;
export {};
