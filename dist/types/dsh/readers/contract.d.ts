export interface Evidence {
    /** As the provider counted them, over all requests of the turn. `input` includes what it had cached. */
    tokens: {
        input: number;
        output: number;
    };
    milliseconds: number;
    /** `exitCode` is null for a command that was refused, killed or left running, or whose result is a new wording. */
    commands: {
        command: string;
        exitCode: number | null;
    }[];
}
