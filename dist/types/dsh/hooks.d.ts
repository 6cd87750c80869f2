export interface Hook {
    name: string;
    found: boolean;
    /** Without it, removed text could reach a model or a write could be lost. */
    vital: boolean;
}
/** What the plugin has found, or missed, of the parts of DSH that it leans on. */
export declare class Hooks {
    #private;
    note(name: string, found: boolean, vital?: boolean): boolean;
    /** Notes each of an object's methods as vital, and tells whether all are there. */
    require(label: string, object: object, ...methods: string[]): boolean;
    /** For hooks that come and go with their services: `probe` notes them anew whenever someone asks. */
    watch(probe: () => void): void;
    list(): Hook[];
    missingVital(): string[];
}
