/** How the plugin's own messages name their sender. DSH's migrations refuse a whole session for any other shape. */
export const PLUGIN = 'dsh-retcon'

/** The notice that starts an attempt's turn. No model reads it while the plugin runs. */
export const NOTICE_SOURCE = { kind: `plugin:${PLUGIN}`, form: 'notice', summary: 'Regenerate' } as const

/** For a message that the model is to read. It belongs to its prompt, so it has no form that would make it a report. */
export const noteSource = (topic: string) => ({ kind: `plugin:${PLUGIN}-${topic}` }) as const
