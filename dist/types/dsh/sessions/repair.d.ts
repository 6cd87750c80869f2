import { type Message } from '../../projection/index.ts';
/**
 * The pruner of tool results and the offloading of images read input messages through `deriveEventMessage`. Both crash
 * on null, and both log what they read: the pruner its text, the other the positions of its images. So a changed result
 * shows them no text, and every image keeps its place, marked as offloaded already where the model does not get it.
 */
export declare function forRepair(stored: Message | null, sent: Message | undefined): Message | undefined;
