export declare function gapBetween(old: string, more: string): string;
