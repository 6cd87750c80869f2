import { type Message } from '../log/message.ts';
import type { Target } from '../ops/fields.ts';
import type { Planning } from '../ops/operation.ts';
import { type WantedPassage } from '../ops/passage.ts';
import { Refusal } from '../ops/refusal.ts';
export declare const MOST_ALTERNATIVES: number;
export interface Revision {
    seq: number;
    /** As it stands in the message, marks included. With `occurrence`, it is what `edit` takes. */
    passage: string;
    occurrence: number;
    /** The message's text on either side. */
    before: string;
    after: string;
    /** One for each alternative. */
    prompts: Message[];
}
export declare function revisionOf(planning: Planning, input: Target & WantedPassage & {
    instruction: string;
    count?: number | undefined;
}): Revision | Refusal;
/** The words that take the passage's place. Models add a preface or quotation marks, or repeat the text around it. */
export declare function alternativeIn(answer: string, { passage, before, after }: Revision): string;
