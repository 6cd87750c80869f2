import { type Message } from '../log/message.ts';
import type { Planning } from '../ops/operation.ts';
import { Refusal } from '../ops/refusal.ts';
declare const TASKS: {
    summary: string;
    lesson: string;
};
export interface DraftRequest {
    purpose: keyof typeof TASKS;
    start?: number | undefined;
    end?: number | undefined;
}
/** Without ends, a lesson is about what the pending rewind has cut. */
export declare function draftPrompt(current: Planning, { purpose, ...ends }: DraftRequest): Message | Refusal;
export {};
