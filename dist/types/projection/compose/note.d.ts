/**
 * Puts the standing note among the lines of a request. The note moves on with each prompt, so a reply that was signed
 * over the request before it keeps its signature only while the note stands where it stood then.
 */
import { type Message } from '../log/message.ts';
import type { Line } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
export declare function withNote({ note, state: { notes } }: Perspective, lines: readonly Line[]): readonly Line[];
/** A message for a reader that is not sent the note, as the summariser is not. */
export declare function withoutNote({ state }: Perspective, seq: number, message: Message): Message | undefined;
