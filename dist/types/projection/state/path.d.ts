import type { LoggedMessage } from './logged.ts';
import type { Node } from './node.ts';
import type { Perspective } from './perspective.ts';
/** Whether a reader sees a node, if only as removed. */
export declare const counts: (view: Perspective, node: Node) => boolean;
export declare const isClosingReply: (logged: LoggedMessage) => boolean;
/** DSH puts some context before its prompt, and a rewind leaves that context to open the next turn. */
export declare function opensTurn(view: Perspective, node: Node): boolean;
/** The turns of the visible path. A turn's position is its index plus one. What was replaced before the first is in none. */
export declare function turnsTo(view: Perspective): Node[][];
/** The nodes of the turn that a node is in, on the path to `end`. */
export declare function turnAround(view: Perspective, node: Node, end: Node): Node[];
export declare function turnsWith(view: Perspective, messages: readonly LoggedMessage[]): Node[][];
