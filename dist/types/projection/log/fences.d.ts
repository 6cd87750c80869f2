/** Markdown's code fences, as far as joining two parts of a reply has to know them. */
export interface Fence {
    marker: string;
    /** The language, and whatever else follows the marker. Only a fence that opens a block has any. */
    info: string;
}
export declare function fenceOf(line: string): Fence | undefined;
export declare const closes: (fence: Fence, open: Fence) => boolean;
export declare const fencesIn: (text: string) => Fence[];
/** The fence of the block in which the text ends. */
export declare const openFence: (text: string) => Fence | undefined;
