/**
 * The last stages of composing: overlays, and the one pass that keeps a history acceptable to providers. It mends only
 * what operations have changed: a message that none has touched goes out as the very object that DSH would send.
 */
import { type Message } from '../log/message.ts';
import type { Line, LoggedMessage } from '../state/logged.ts';
import { type Layer } from '../state/overlay.ts';
import type { Perspective } from '../state/perspective.ts';
import { Prefix } from './signatures.ts';
export declare class Sendable {
    #private;
    private readonly view;
    readonly lines: Line[];
    readonly messages: Message[];
    readonly prefix: Prefix;
    constructor(view: Perspective);
    /** Takes an untouched message as it is, unless its place or its signature needs looking at. */
    addAsLogged(logged: LoggedMessage): boolean;
    add(logged: LoggedMessage): void;
    /** A line that is not DSH's own. If it is a reply out of turn, it may need a prompt on either side. */
    addLine(line: Line, layer?: Layer, quoted?: boolean): void;
    /**
     * The placeholder prompt that has to come before the model speaks here, if any. Providers refuse a history that
     * starts with a reply or has two in a row, and read one that ends on a reply as text to continue.
     */
    filler(): Line | undefined;
}
