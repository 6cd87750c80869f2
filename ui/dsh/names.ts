/** Every name by which the plugin finds its place in DSH's page. */

export const SLOTS = {
  /** A row of the chat, keyed by its kind. */
  row: 'conversation.chat.node',
  /** All rows of the chat, in their order. */
  flow: 'conversation.chat.flow',
  replyActions: 'conversation.chat.assistant-actions',
  /** The row of a slash command, keyed by the command's name. */
  command: 'conversation.chat.commandview',
  /** Under a turn's last reply: the changed files, a plan. */
  turnCards: 'conversation.chat.turnTail',
  view: 'conversation.view',
  /** The composer itself, with the context meter. */
  composer: 'conversation.composer.bar',
  /** Under the composer: the count of turns and steps. */
  footer: 'conversation.composer.dock',
  /** A line of its own above the composer. */
  dock: 'conversation.input.dock',
  inputRight: 'conversation.input.right',
  /** The right end of a session's title row. */
  header: 'conversation.session.header.utilities',
  /** A plugin's own part of the Plugins page, keyed by its name. */
  settings: 'plugins.bundle.config',
} as const

export const SIGNAL_KEY = 'retcon'

/** The ids of DSH's own entries in those slots. */
export const ENTRIES = { chat: 'chat', footer: 'activity', headerMenu: 'session-log-download' } as const

export const SELECTORS = {
  /** Holds one session's rows and composer. */
  scroller: '[data-conversation-scroll]',
  /** Holds the rows. */
  column: '[data-chat-flow]',
  row: '[data-chat-flow-kind]',
  /** The row with the buttons of a turn's last reply. */
  tail: '[data-chat-flow-kind="turn-tail"]',
  /** Holds the rows of some steps, under a title of its own. */
  group: '[data-chat-group-key]',
  /** In a reply's row: its reasoning, and the language and buttons above a block of code. */
  thinking: '[data-variant="think"]',
  codeBanner: '[data-code-block-banner]',
  /** Scrolls to the end of the chat, and makes the view follow it. It is there while the view does not. */
  toEnd: '[class*="_toBottomSlot"] button',
  /** Holds the composer, or what takes its place. */
  composerSeat: '[data-composer-seat]',
  composerField: '[data-composer-seat] [contenteditable="true"]',
  /** The strip with Copy under a prompt, from the element around the prompt. It has no slot. */
  promptStrip: ':scope > :first-child > :last-child:not(:first-child)',
}

/** The key of a row's node. A step can be two rows. */
export const keyOf = (row: HTMLElement) => row.dataset.chatNodeKey ?? ''

export const isReasoningRow = (row: HTMLElement) => row.dataset.chatGroupPart === 'reasoning'
