/**
 * The timeline is a tree with a head. Everything that the model reads on a branch is a **node** of it, and the path to
 * the head is the visible conversation, in the order of reading.
 *
 * A message that DSH logs grows at the head, as its **own** node. Every other node comes with a **graft**: a message
 * that a record wrote, or one that was kept or brought from another branch. So a message can stand at several nodes,
 * though never twice on one path. No node is ever removed.
 */
import type { PlaceName } from '../log/record.ts';
import { Graft } from './graft.ts';
import type { LoggedMessage } from './logged.ts';
import { type Messages } from './messages.ts';
import { Node } from './node.ts';
/** Where the head goes. */
export interface Destination {
    readonly head: Node;
    /** The graft that `head` comes with. */
    readonly graft?: Graft | undefined;
    /** Messages to go on along from there. Only those get a node that have none at that point. */
    readonly along?: readonly LoggedMessage[] | undefined;
    /** Messages that follow the head there, each at a new node. */
    readonly carried?: readonly LoggedMessage[] | undefined;
}
export interface HeadMove {
    /** The seq from which it held. */
    readonly seq: number;
    readonly left: Node;
    readonly head: Node;
}
/** The record, or the end of an attempt, that changes the timeline. */
export interface Cause {
    readonly id: string;
    readonly seq: number;
}
export declare class Timeline {
    #private;
    readonly root: Node;
    readonly moves: readonly HeadMove[];
    readonly offPath: ReadonlySet<number>;
    get head(): Node;
    get isEmpty(): boolean;
    get hasGrafts(): boolean;
    grow(logged: LoggedMessage): void;
    /** For a message that has no node yet. */
    setAside(logged: LoggedMessage): void;
    /** Puts a graft of one node between a node and some of its children. At the head, the head goes on to it. */
    splice(graft: Graft, under: readonly Node[]): void;
    moveHead(cause: Cause, destination: Destination): void;
    /** As `moveHead`, where the conversation stays on its branch, so that nothing has to follow. */
    shiftHead(cause: Cause, { head, graft, along, carried }: Destination): void;
    /** Whether the path to the head holds a message. True for one that is in no branch. */
    holds(logged: LoggedMessage): boolean;
    holdsAt(head: Node, logged: LoggedMessage): boolean;
    wasVisited(node: Node): boolean;
    /** The first nodes of the branches that a record grafted. */
    graftedBy(id: string): readonly Node[];
    ownNode(logged: LoggedMessage): Node | undefined;
    /** Those that were visited, its own first. */
    nodesOf(logged: LoggedMessage): Node[];
    /** The node on the visible path, or else the message's first. */
    nodeOf(logged: LoggedMessage): Node | undefined;
    /** Where the head stood when the event at `seq` was logged, or above the messages that were inserted there. */
    headAt(seq: number): Node;
    /** The head, or the place that it left last, among those that are accepted. */
    lastVisited(accept: (node: Node) => boolean, since?: number): Node | undefined;
    /**
     * Where undoing the move at `seq` leads: to the head that it left, or below that as far as the branch is visible now
     * or has grown since. A move that did not leave its branch, such as a retry, has only its own result below.
     */
    returnPoint(seq: number): Node | undefined;
    /** For a record. It is made of ids, so no migration of the log can move it. */
    name(node: Node): PlaceName;
    resolve({ id, in: graft, via }: PlaceName, messages: Messages): Node | undefined;
    /** For a reader: the message's seq, `.` and the graft that made its first node, `~` and each that copied that. */
    idOf(node: Node): string;
    byId(id: string, messages: Messages): Node | undefined;
}
