import { type Block, type Message } from '../log/message.ts';
/** Messages as the blocks of one prompt, each under its speaker. For where roles, calls and results cannot stand. */
export declare function quote(messages: readonly Message[]): Block[];
