import type { LoggedMessage } from './logged.ts';
/** The graft that made a node. DSH's own messages grow without one. */
export interface Maker {
    readonly id: string;
    readonly seq: number;
    /** The children that a copy starts with. */
    childrenOf(copy: Node, source: Node): Node[];
}
interface Making {
    maker: Maker;
    /** The node that it is a copy of, with all that was under that one. */
    source?: Node | undefined;
    /** The earliest place at which it may be read. */
    place?: number | undefined;
}
/** A message at one point of the timeline. A new node is no child of its parent until that takes it in. */
export declare class Node {
    #private;
    /** Absent on the root. */
    readonly logged: LoggedMessage | undefined;
    readonly maker: Maker | undefined;
    readonly source: Node | undefined;
    constructor(logged?: LoggedMessage, parent?: Node, making?: Making);
    get parent(): Node | undefined;
    get seq(): number;
    /** The seq from which it has been in the timeline. */
    get since(): number;
    /** Where among the events of the log it is read. It never falls along a path. */
    get place(): number;
    /** Whether it is read where DSH logged it. What is placed at its event comes after that, so none of it may precede. */
    get isInPlace(): boolean;
    get hasSeveralChildren(): boolean;
    readAt(place: number): void;
    /** Oldest first. */
    children(): Node[];
    /** The children, with those under a child that is `skipped` in its stead. */
    childrenPast(skipped: (node: Node) => boolean): Node[];
    /** Takes in a node that was made with this one as its parent. */
    take(child: Node): void;
    /** As `take`, for a child that `childrenOf` will list again. */
    takeAhead(child: Node): void;
    /** Takes in a new node between itself and some of its children. */
    splice(node: Node, under: readonly Node[]): void;
    /** From the root's child down to this node. */
    path(): Node[];
    /** From the child of an ancestor down to this node. */
    below(ancestor: Node | undefined): Node[];
    /** The last node of its path that passes a test, which all nodes above that one must pass too. At least the root. */
    lastThat(passes: (node: Node) => boolean): Node;
    /** Itself or its nearest ancestor that passes a test. At least the root. */
    nearest(passes: (logged: LoggedMessage, node: Node) => boolean): Node;
    /** Whether the path to `other` leads through this node, or ends on it. */
    leadsTo(other: Node): boolean;
    forkWith(other: Node): Node;
}
export declare const messagesOf: (nodes: readonly Node[]) => LoggedMessage[];
/** The messages that only the path to `from` holds, and those that only the path to `to` holds; newest first. */
export declare function diverge(from: Node, to: Node): {
    left: LoggedMessage[];
    entered: LoggedMessage[];
};
export {};
