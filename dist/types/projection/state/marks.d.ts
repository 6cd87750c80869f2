import type { Node } from './node.ts';
/** Why a version is left out of pagers and History: the user's wish, or that it came to nothing, by failure or undo. */
export type Aside = 'discarded' | 'void';
export type Marking<Value> = readonly (readonly [Node, Value | undefined])[];
/** One kind of thing that is said of nodes. It holds for that node, and for no copy of it. */
export declare class Marks<Value> {
    #private;
    readonly all: ReadonlyMap<Node, Value>;
    /** Returns the marking that takes this one back. */
    set(marking: Marking<Value>): Marking<Value>;
    above(end: Node): Node[];
}
