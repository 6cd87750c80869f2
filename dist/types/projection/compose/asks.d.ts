export interface Continuing {
    /** The reply so far. It is blank if the reply ended while the model was thinking. */
    text: string;
    /** Quoted in the request, since most providers do not pass on the reasoning of an earlier turn. */
    thinking?: string | undefined;
    instruction?: string | undefined;
}
export declare function askToContinue({ text, thinking, instruction }: Continuing): string;
/** Follows the reply that the instruction is about. */
export declare const askToRewrite: (instruction: string) => string;
