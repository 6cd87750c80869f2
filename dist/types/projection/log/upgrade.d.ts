type Fields = Record<string, unknown>;
/** Undefined when that format has no such operation. */
export declare function upgradeRecord(format: number, record: Fields): Fields | undefined;
export {};
