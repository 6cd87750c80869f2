/**
 * Which of DSH's rows the screen hides. DSH gives each row a seq, so ranges of seqs are enough. Rows that are no message,
 * such as a tool call, a command or an error, belong to whatever was the head when they came.
 */
import type { Composition } from '../compose/composition.ts';
import type { LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
export type Range = [from: number, to: number];
/** The visible messages that are drawn in the row of another, by that one: a new wording has no row of its own. */
export declare function rewordingsIn(view: Perspective): Map<LoggedMessage, LoggedMessage>;
export declare function hiddenRanges({ view, expanded }: Composition): Range[];
export declare function merged(ranges: Range[]): Range[];
