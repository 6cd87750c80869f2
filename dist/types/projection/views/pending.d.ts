import type { Image } from '../state/overlay.ts';
import type { Perspective } from '../state/perspective.ts';
/** What the cut turns changed outside the conversation. */
export interface Effects {
    files: string[];
}
export interface PendingAttachment {
    attachmentId: string;
    name?: string | undefined;
    /** Only an image has one. */
    mediaType?: string | undefined;
    queued: boolean;
}
export interface Pending {
    /** The rewind's operation id: the same over reloads and restarts. */
    id: string;
    seq: number;
    messageId: string;
    node: string;
    /** The prompt as edited. */
    text: string;
    images: Image[];
    /** Prompts taken from the inbox. */
    queued: string[];
    /** The images and files of the prompt and of the queued ones, in their order. */
    attachments: PendingAttachment[];
    /** The sessions that the prompt mentions. DSH logs only `@label` in its text. */
    sessions: {
        sessionId: string;
        label: string;
    }[];
    cut: {
        messages: number;
        turns: number;
    };
    effects: Effects;
}
export declare function pendingOf(view: Perspective): Pending | null;
