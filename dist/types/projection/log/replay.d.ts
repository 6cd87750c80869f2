import { type Message } from './message.ts';
/** What a provider needs of the replies that are sent back to it. */
export interface ReplayRule {
    /**
     * What a change must leave alone for a reply's signatures to hold. With `nothing`, reasoning can be edited and stays
     * through every operation. Otherwise signature and reasoning go together, or stay together.
     */
    binds: 'nothing' | 'message' | 'prefix';
    /** Whether it refuses a turn in progress whose tool steps have lost their signatures. */
    checksSteps: boolean;
}
/**
 * Whether a model refuses to go on from tool steps that another made. DSH sends signatures only to the model that gave
 * them, and does not tell a model's protocol before it has replied, so this goes by its id.
 */
export declare const wantsOwnSteps: (model: string) => boolean;
export declare function replayRuleOf({ source }: Message): ReplayRule;
export declare function unsign(message: Message): Message;
/** A changed message with the replay state that it may keep. Encrypted reasoning holds the original text, so it goes. */
export declare function resign(changed: Message): Message;
/** As `resign`. DeepSeek refuses a step that calls tools and comes back without its reasoning, so that gets a placeholder. */
export declare function sendableAs(changed: Message, original: Message, placeholder: string): Message;
