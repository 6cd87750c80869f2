/** The start of a text, on one line and in at most `length` characters. */
export declare function preview(text: string, length: number): string;
/** Cuts texts to a length, and remembers whether it had to. */
export declare class Trimmer {
    #private;
    cut: boolean;
    constructor(length: number);
    trim<T extends string | undefined>(text: T): T;
}
