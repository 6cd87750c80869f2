/**
 * Compaction and the token meter read the history one surface event at a time, and take at most one message for each.
 * Where an event stands for several lines, as a stale summary does, they are quoted in one.
 */
import { type Message } from '../log/message.ts';
import type { Line, LoggedMessage } from '../state/logged.ts';
/** It only grows, as its lines do, so a step does not quote a whole expansion again. */
export declare class ByEvent {
    #private;
    /** False once an event has come that lines which are read after the last one belong to. */
    holdsFor(surface: readonly LoggedMessage[]): boolean;
    at(seq: number, lines: readonly Line[], surface: readonly LoggedMessage[]): Message | undefined;
}
