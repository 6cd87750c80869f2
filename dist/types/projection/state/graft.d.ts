import type { LoggedMessage } from './logged.ts';
import { type Maker, Node } from './node.ts';
/** What follows a node, as it stood at a seq. */
export interface Later {
    readonly after: Node;
    /** The end of the path under `after` that the head is to follow. */
    readonly end: Node;
    readonly asOf: number;
    /** The branches that stay behind. */
    readonly without: ReadonlySet<Node>;
}
/**
 * The nodes that one record puts under a node. They are made when the record is planned, so that the conversation which
 * it would leave can be read, and are part of the timeline once that has planted them.
 */
export declare class Graft implements Maker {
    #private;
    readonly id: string;
    readonly seq: number;
    readonly onto: Node;
    /** The children that `onto` gains. */
    readonly tops: Node[];
    private constructor();
    /** Messages, one under the other, read no earlier than at `place`. */
    static of(by: {
        id: string;
        seq: number;
    }, onto: Node, messages: readonly LoggedMessage[], place?: number): Graft;
    /** A copy of later turns, with all their branches. */
    static keeping(by: {
        id: string;
        seq: number;
    }, onto: Node, later: Later): Graft;
    /** Where the head goes. */
    get end(): Node;
    /** The node of a message on the way to `end`. */
    nodeOf(logged: LoggedMessage | undefined): Node | undefined;
    copyOf(source: Node): Node | undefined;
    childrenOf(copy: Node, source: Node): Node[];
}
