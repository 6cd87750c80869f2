import type { Line } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
import { type AttachmentBlock } from './attachments.ts';
import { type Call } from './messages.ts';
/** What DSH tells the model by itself is no part of what was said, and it names the machine's paths. */
declare const SAID: readonly ['prompt', 'reply', 'result', 'summary', 'report'];
export interface SaidMessage {
    kind: (typeof SAID)[number];
    role: string;
    text: string;
    reasoning: string | undefined;
    calls: Call[];
    callId: string | undefined;
    attachments: AttachmentBlock[];
}
/** With the messages under a summary in its place, unless that summary was changed. */
export declare function wholeLines(view: Perspective): readonly Line[];
/** `prose` keeps prompts and closing replies, and a changed summary, since that stands for some of them. */
export declare function saidIn(view: Perspective, prose?: boolean): SaidMessage[];
export {};
