/** From what a request or a record names to a message or a node. */
import type { PlaceName } from '../log/record.ts';
import type { LoggedMessage } from '../state/logged.ts';
import type { Node } from '../state/node.ts';
import type { Perspective } from '../state/perspective.ts';
import type { Destination } from '../state/timeline.ts';
import { type Target } from './fields.ts';
import type { Planning } from './operation.ts';
import { Refusal } from './refusal.ts';
export declare const hasTarget: ({ seq, messageId, node, label, turnAt }: Target) => boolean;
export declare const labelled: ({ state }: Perspective, label: string) => Node | undefined;
/** The message that a target names, on whatever branch. */
export declare function findTarget(view: Perspective, target: Target): LoggedMessage | Refusal;
/** The node that a target names, on whatever branch. */
export declare function targetNode(view: Perspective, target: Target): Node | Refusal;
/** The end of the branch that a node is seen on: the head, or else the end that was shown last. */
export declare const branchEnd: (view: Perspective, node: Node) => Node;
/** The nodes of the turn that a node is in, as its own branch has them. */
export declare function turnOf(view: Perspective, node: Node): Node[];
/** The message that a target names, if it is part of the visible conversation and operations apply to it. */
export declare function visibleTarget(planning: Planning, target: Target): LoggedMessage | Refusal;
export declare function visibleNode(planning: Planning, target: Target): Node | Refusal;
/** Why a message cannot take an overlay now, if it cannot. */
export declare function overlayRefusal({ state }: Perspective, logged: LoggedMessage): Refusal | undefined;
/** A range holds only on a path that has all of it, so a move that leaves a part would bring back what that replaced. */
export declare function rangeRefusal(before: Perspective, after: Perspective): Refusal | undefined;
export declare function changeableTarget(planning: Planning, target: Target): LoggedMessage | Refusal;
/** The node that a record names by its message: the visible one. Null is the root. */
export declare function namedNode({ state: { messages, timeline } }: Perspective, id: string | null): Node | undefined;
/** The node that a record names as such. */
export declare const placeNamed: ({ state }: Perspective, name: PlaceName) => Node | undefined;
export declare function destinationNamed(view: Perspective, name: PlaceName): Destination | undefined;
/** The messages from one seq to another in the order that the model reads, less standing context. */
export declare function visibleRange(planning: Planning, startSeq: number, endSeq: number): LoggedMessage[] | Refusal;
/** The place just before a target on its branch. Without a target, the head. */
export declare function placeBefore(view: Perspective, input: Target): {
    target?: LoggedMessage;
    node: Node;
} | Refusal;
