/** The start of a text, on one line and in at most `length` characters. */
export declare function preview(text: string, length: number): string;
export declare class Trimmer {
    private readonly length;
    cut: boolean;
    constructor(length: number);
    trim<T extends string | undefined>(text: T): T;
}
