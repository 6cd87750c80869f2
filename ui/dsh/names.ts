/** Every name by which the plugin finds its place in DSH's page. */

export const SLOTS = {
  /** A row of the chat, keyed by its kind. */
  row: 'conversation.chat.node',
  replyActions: 'conversation.chat.assistant-actions',
  /** The row of a slash command, keyed by the command's name. */
  command: 'conversation.chat.commandview',
  view: 'conversation.view',
  /** A line of its own above the composer. */
  dock: 'conversation.input.dock',
  inputLeft: 'conversation.input.left',
  inputRight: 'conversation.input.right',
} as const

export const SIGNAL_KEY = 'retcon'
