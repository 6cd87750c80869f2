import type { Kind } from '../log/event.ts';
import type { Message, Route } from '../log/message.ts';
import { type ReplayRule } from '../log/replay.ts';
/** What an attempt was asked with, beyond the history. It counts for that attempt alone. */
export interface Steering {
    instruction?: string | undefined;
    provider?: string | undefined;
    model?: string | undefined;
    continued?: true;
    /** Names what was asked, also when it is asked again. */
    source?: string | undefined;
}
/** Whether the model is told anything beyond the history. */
export declare const tellsModel: (steering: Steering | undefined) => boolean;
/** The model that an attempt asks in place of the session's, if any. */
export declare const steeredRoute: ({ provider, model }?: Steering) => Route | undefined;
export interface Turn {
    readonly number: number;
    readonly startSeq: number;
    /** Set on an attempt that is no replay: the turn that it redoes. To a reader the two are one turn. */
    readonly redoes?: Turn | undefined;
    /** Summaries that gave way to what they cover for the length of this turn. */
    readonly expands: readonly LoggedMessage[];
    /** Set on every attempt. */
    readonly steering?: Steering | undefined;
    endSeq: number;
    /** `abandoned`: an attempt that came to nothing, so that the head went back. */
    ending?: 'stopped' | 'abandoned';
}
export declare const originOf: (turn: Turn) => Turn;
/** One message of the conversation as it now reads. */
export interface Line {
    readonly id: string;
    /** What is sent. */
    readonly message: Message;
    /** The logged message at whose row it shows. */
    readonly anchor: LoggedMessage;
    /** Where among the events of the log it is read. Lines are in this order. */
    readonly place: number;
    /** The messages that it came from. None, when it is a placeholder prompt or an attempt's instruction. */
    readonly sources: readonly LoggedMessage[];
}
/** Whether a message is the first of a turn. One that the plugin puts after a closing reply is; elsewhere it is not. */
export type Opening = boolean | 'after-reply';
/** How a record came to hold a message. */
export interface Writing {
    /** It exists while its overlay says so, and stands above the branches that were there before it. */
    readonly inserted?: boolean | undefined;
    /** The message that it is another wording of, or a replay of. */
    readonly repeats?: LoggedMessage | undefined;
    /** It takes the place of that message, on its own version. */
    readonly rewords?: boolean | undefined;
}
interface Setting {
    turn: Turn;
    opens?: Opening | undefined;
    from?: number | undefined;
    owner?: LoggedMessage | undefined;
    written?: Writing | undefined;
}
/** A message that an event or a record put in the log. Untouched, it is its own line, so a rebuild allocates nothing. */
export declare class LoggedMessage implements Line {
    readonly seq: number;
    readonly time: number;
    readonly kind: Kind;
    /** As DSH would send it. */
    readonly stored: Message;
    turn: Turn;
    readonly opens: Opening;
    /** Where its rows begin on screen. For a reply, that is where its request was built. */
    readonly from: number;
    readonly replay: ReplayRule;
    /** What it cannot do without: the step of a tool result, the prompt of an invoked skill or a recalled session. */
    readonly owner: LoggedMessage | undefined;
    /** Absent on what DSH logged. */
    readonly written: Writing | undefined;
    /** As stored, or with the reply that it `continues` in front. */
    message: Message;
    continues: LoggedMessage | undefined;
    /** Where among the events of the log it is read, unless the node before it is read later. */
    place: number;
    /** Of a replacement: what it took the place of on DSH's surface, and the last place among that. */
    covers: readonly LoggedMessage[] | undefined;
    until: number | undefined;
    coveredBy: LoggedMessage | undefined;
    constructor(event: {
        seq: number;
        time: number;
        kind: Kind;
        message: Message;
    }, setting: Setting);
    get id(): string;
    get anchor(): LoggedMessage;
    get sources(): readonly LoggedMessage[];
    get isNotice(): boolean;
    get inTimeline(): boolean;
    /** Whether it stands at nodes, and DSH logged it and so has rows for it. */
    get isLogged(): boolean;
    get inserted(): boolean;
    /** The first of the wordings that take each other's place. A path holds at most one of them. */
    get firstWording(): LoggedMessage;
    /** The message that it goes back to through rewordings and replays. */
    get firstSent(): LoggedMessage;
    /** The message that operations address. A pruned tool result stands for its original. */
    get original(): LoggedMessage;
    /** The pruned copy that DSH sends in place of a tool result, or the message itself. */
    get latest(): LoggedMessage;
    /** What another plugin has put in its place, if any has. */
    get foreignReplacement(): LoggedMessage | undefined;
    /** Whether this replacement stands for a place. What is put before the first message is half a seq ahead of it. */
    spansPlace(place: number): boolean;
}
export {};
