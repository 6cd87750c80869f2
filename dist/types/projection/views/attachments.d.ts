import type { Block, BlockOf } from '../log/message.ts';
import type { QueuedPrompt } from '../state/change.ts';
import type { Perspective } from '../state/perspective.ts';
export type AttachmentBlock = BlockOf<'image' | 'file'>;
export declare const attachmentsIn: (blocks: readonly Block[]) => AttachmentBlock[];
/** Of prompts taken from the inbox. A record of version 1 holds their images alone. */
export declare const queuedAttachments: (queued: readonly QueuedPrompt[]) => AttachmentBlock[];
/** An image or a file that a message of the session, or a prompt taken from its inbox, refers to. */
export declare function findAttachment({ state }: Perspective, attachmentId: string): AttachmentBlock | undefined;
