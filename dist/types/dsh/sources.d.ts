/** How the plugin's own messages name their sender. DSH's migrations refuse a whole session for any other shape. */
export declare const PLUGIN = "dsh-retcon";
/** The notice that starts an attempt's turn. No model reads it while the plugin runs. */
export declare const NOTICE_SOURCE: {
    readonly kind: "plugin:dsh-retcon";
    readonly form: 'notice';
    readonly summary: 'Regenerate';
};
/** For a message that the model is to read. It belongs to its prompt, so it has no form that would make it a report. */
export declare const noteSource: (topic: string) => {
    readonly kind: `plugin:dsh-retcon-${string}`;
};
