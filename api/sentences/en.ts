/** All that the host half says to a user, in English. zh.ts has the same keys. */
import type { Unfinished } from '../../dsh/erase/contract.ts'
import type { Unavailable } from '../../dsh/files/workspace-files.ts'
import type { Difference } from '../../dsh/follow/followed-state.ts'
import type { Causes, OperationOf, Refusal, Rule, WriteName } from '../../projection/index.ts'
import type { GitEvent } from '../../workspace/git/events.ts'
import type { Hindrance } from '../../workspace/restore/verdict.ts'
import type { Gap } from '../../workspace/store/journal.ts'
import type { Config } from '../contract.ts'

function demand(rule: Rule): string {
  switch (rule[0]) {
    case 'whole':
      return `must be a whole number, ${rule[2] ? `from ${rule[1]} to ${rule[2]}` : `${rule[1]} or more`}`
    case 'choice':
      return `must be one of ${rule[1].join(', ')}`
    case 'list':
      return rule[2] ? `must be a list of ${rule[1] ? `${rule[1]} to` : 'at most'} ${rule[2]} items` : 'must be a list'
    case 'length':
      return `must have ${rule[1] ? `at least ${rule[1]} and ` : ''}at most ${rule[2]} characters`
    default:
      return DEMANDS[rule[0]]
  }
}

const WHOLE_TURN = 'Redoing the whole turn, since this model refuses steps that are changed or not its own.'

const TARGETS = 'A target is a seq, the number of a turn as in t6, or the name of a point'

const DEMANDS = {
  flag: 'must be true or false',
  string: 'must be a string',
  'not-blank': 'must not be blank',
  'given-once': 'is given twice, with different values',
  valid: 'is not valid',
}

/** As the settings page labels them. */
const settings: Record<keyof Config, string> = {
  placeholder: 'Placeholder',
  removedRows: 'Removed messages',
  restoreFiles: 'Restore files when going back',
  fileStoreMiB: 'Space for copies of files, in MiB',
  modelTools: 'Let the model change the conversation',
}

const FILLING = {
  pins: 'The pinned messages together',
  note: 'The standing note, with what is always sent,',
  instruction: 'The instruction, with what is always sent,',
  texts: 'With this text, the conversation',
}

type CoreRefusals = { [Code in keyof Causes]: (...details: Causes[Code]) => string }

/** The start of a list that can be long. */
export const firstOf = (names: readonly string[], comma: string): string =>
  names.slice(0, 10).join(comma) + (names.length > 10 ? '…' : '')

const refusals = {
  'not-an-object': () => 'The input must be a JSON object.',
  'missing-field': (field: string) => `The field "${field}" is missing.`,
  'bad-field': (field: string, rule: Rule, setting?: keyof Config) =>
    `${setting ? `“${settings[setting]}” ("${field}")` : `The field "${field}"`} ${demand(rule)}.`,
  'no-target': () => 'Name a message with "seq" or "messageId", or a "node", a "turnAt" or a "label".',
  'two-targets': () => 'The fields of the target name different messages.',
  'blank-text': () => 'The text is blank, and providers refuse a blank message. To remove the message, delete it.',
  'standing-context': (seq: number) =>
    `Message ${seq} is standing context, such as AGENTS.md, which DSH manages and every version needs.`,
  'not-visible': (seq: number) => `Message ${seq} is not in the visible conversation. Select its version first.`,
  replaced: (seq: number, by: number) => `Another plugin has replaced message ${seq}. Change message ${by} instead.`,
  'not-a-prompt': (seq: number) => `Message ${seq} is not a human prompt, so there is nothing to resend.`,
  'not-a-reply': (seq: number) => `Message ${seq} is not a reply, and only replies have reasoning.`,
  'not-in-a-turn': (seq: number) => `Message ${seq} belongs to no turn or version of its own.`,
  removed: (seq: number) => `Message ${seq} is retracted or deleted. Restore it first.`,
  'role-needs-all': () => 'A change of role rewrites the whole message, so it needs "part" to be "all".',
  'signed-reasoning': () =>
    'This provider signs its reasoning and refuses any that was changed. Editing the reply removes the reasoning.',
  unchanged: (seq: number) => `Message ${seq} has no change to restore.`,
  'no-such-image': (seq: number, index: number) => `Message ${seq} has no image ${index}.`,
  'bad-range': (start: number, end: number) =>
    `Message ${start} does not come before message ${end} in what the model reads.`,
  'range-at-result': (seq: number) =>
    `A range cannot start at tool result ${seq}, which its call needs. Start at the call, or edit the result.`,
  'nothing-to-regenerate': () => 'There is no turn to regenerate.',
  'unknown-message': (name: string | number) => `This session has no message ${JSON.stringify(name)}.`,
  'nothing-to-undo': () => 'There is nothing to undo.',
  'nothing-to-redo': () => 'There is nothing to redo.',
  'nothing-to-cancel': () => 'No rewind is pending.',
  'not-the-latest': () => 'That operation is no longer the latest one.',
  'running-step': (seq: number) =>
    `Message ${seq} belongs to the step that is running. Wait for it to end, or stop it.`,
  'window-exceeded': (summary: number, tokens: number, window: number) =>
    `This reaches behind a summary, and the summarised messages would not fit the model's window (about ${tokens} of ${window} tokens). The summary itself can be edited: it is message ${summary}.`,
  'summary-edited': (summary: number) =>
    `This reaches behind a summary that has been edited, and would drop that edit. Restore message ${summary} first.`,
  'too-many-fields': (limit: number) => `The input has more than ${limit} fields.`,
  'step-removed': (seq: number, step: number) =>
    `Tool result ${seq} went with its call. Restore message ${step} first.`,
  'too-many-matches': (limit: number) => `That would replace more than ${limit} matches. Look for a longer text.`,
  'grows-too-much': (limit: number) => `That would add more than ${limit} characters, which no model can read.`,
  'text-too-large': (tokens: number, window: number) =>
    `The text alone would not fit the model's window (about ${tokens} of ${window} tokens).`,
  'no-such-call': (seq: number, calls: string) =>
    `"callId" must name one of the calls of message ${seq}: ${calls || 'it has none'}.`,
  'bad-arguments': (cause: string) => `A call's arguments must be a JSON object (${cause}).`,
  'nothing-to-continue': () => 'There is no reply to continue.',
  'not-a-closing-reply': (seq: number) =>
    `Message ${seq} is not a reply of the model that ends in text, so it cannot be continued.`,
  'ends-on-reply': (seq: number) =>
    `Message ${seq} closes its turn, so there is nothing to answer. Continue it instead.`,
  'conflicting-fields': (one: string, other: string) => `"${one}" and "${other}" cannot be given together.`,
  'no-new-wording': (seq: number) =>
    `Message ${seq} is neither a prompt nor a tool result. To go on from a changed reply, continue it with "text".`,
  'needs-whole-turn': (seq: number) =>
    `This model refuses to go on from changed steps, so message ${seq} cannot be reworded. Redo the whole turn instead.`,
  'nothing-to-retry': () => 'No attempt has just failed. To answer a failed prompt of yours again, regenerate.',
  'already-visible': (seq: number) => `Message ${seq} is in the visible conversation already.`,
  'unknown-label': (label: string) => `No point is named ${JSON.stringify(label)}.`,
  'unknown-turn': (position: number) => `The visible conversation has no turn ${position}.`,
  'bad-label': (name: string) => `${JSON.stringify(name)} would be read as a number. Choose another name.`,
  'label-taken': (name: string, seq: number) =>
    `The point after message ${seq} is named ${JSON.stringify(name)} already.`,
  'too-many-prompts': (count: number, limit: number) =>
    `That is ${count} prompts, and a replay takes at most ${limit}.`,
  'no-run': () => 'No replay or series of tries is left to stop or resume.',
  'run-under-way': () => 'The run is going on already.',
  'window-full': (of: Causes['window-full'][0], tokens: number, window: number) =>
    `${FILLING[of]} would not fit the model's window (about ${tokens} of ${window} tokens).`,
  'bad-json': () => 'The body is not valid JSON in UTF-8.',
  'unknown-subcommand': (name: string, command: string) =>
    `There is no subcommand "${name}". /${command} help lists them.`,
  'late-option': (option: string) =>
    `Put ${option} right after the subcommand. If it is part of the text, end that with a full stop.`,
  'bad-word': (word: string, rule: Rule, usage: string) => `${word} ${demand(rule)}.\nUsage: ${usage}`,
  'no-such-target': (cause: string | Refusal) => `${cause} ${TARGETS}.`,
  'not-listed': (path: string) =>
    `${JSON.stringify(path)} is not among the files to restore. Give the path as /context list-files shows it.`,
  'doubt-options': (cause: string | Refusal) =>
    `${cause} Add --no-unsure to restore what is sure, --unsure for the rest too, or --no-files.`,
  usage: (line: string) => `Usage: ${line}`,
  login: (_status: 401 | 403) => "DSH's login refused this request.",
  'login-unavailable': () =>
    "DSH's login cannot be asked just now, so the API is closed. If this lasts, run /retcon doctor.",
  'foreign-host': () => "The Host header is neither loopback nor among DSH's trusted hosts.",
  'foreign-peer': () => 'The Host header names loopback, but the request came from another machine.',
  'foreign-origin': () => 'The Origin of the request is another site.',
  'unknown-session': (id: string) => `There is no session "${id}".`,
  'unknown-attachment': () => 'DSH holds no such attachment of this session.',
  'unknown-image': () => 'This session refers to no such image.',
  'unknown-route': (route: string) => `There is no route ${route}.`,
  'stale-revision': (expected: number, actual: number) =>
    `The conversation has changed: it is at revision ${actual}, not ${expected}.`,
  subagent: () => "This is a subagent's session, which follows its parent and takes no changes.",
  compacting: () => 'A compaction is in progress. Try again when it ends.',
  'unsupported-host': (missing: string) =>
    `This DSH lacks ${missing}, so changes could not be kept from the model. Update DSH or the plugin; /retcon doctor has the details. With the plugin switched off, the model reads the original text.`,
  'old-host': () =>
    'dsh-retcon needs DSH 0.2.1-rc.2 or later. Update DSH: sessions and their changes come along. Until then, a changed conversation is not sent to the model.',
  'fork-incomplete': (cause: string) =>
    `This fork lacks the changes of the session that it was forked from (${cause}), so nothing is sent. Update the plugin, or fork again once that session opens. With the plugin switched off, the model reads the original text.`,
  bypassed: () =>
    'Another plugin has put changed or removed text back into this request, so nothing was sent. Switch that plugin off, or go on in a clean copy.',
  'config-unreadable': (path: string, cause: string | Refusal) =>
    `${path} cannot be read (${cause}). It is left as it is. Until it is mended or removed the last good settings hold, and without any, files are not captured.`,
  'config-unwritable': (path: string, cause: string) =>
    `${path} cannot be written (${cause}). The settings are as they were.`,
  'tools-off': () => 'The user has switched these tools off.',
  'too-large': () => 'The body is over 4 MiB.',
  'not-json': () => 'A POST must be sent as application/json.',
  internal: (cause: string) => `dsh-retcon failed: ${cause}`,
  'newer-record': () =>
    'A newer dsh-retcon has changed this conversation. Update the plugin to go on with it. With the plugin switched off, the model reads the original text.',
  'log-unwritable': (cause: string) => `The session's log cannot be written (${cause}). Nothing was changed.`,
  'log-unreadable': (cause: string) => `DSH cannot read this session's log (${cause}). It is left as it is.`,
  archived: () => 'This session is archived, and DSH starts no turn in an archived session. Unarchive it first.',
  'export-too-large': (megabytes: number) =>
    `The pictures come to more than ${megabytes} MB. Export without them, with "pictures" set to false.`,
  'no-such-passage': (seq: number, found: number) =>
    found > 0
      ? `Message ${seq} has that passage only ${found === 1 ? 'once' : `${found} times`}.`
      : `Message ${seq} does not have that passage, as it now reads.`,
  'passage-repeats': (seq: number, found: number) =>
    `Message ${seq} has that passage ${found} times. Give more of its words, or an "occurrence" from 1 to ${found}.`,
  'revise-failed': (cause: string) => `The model wrote no alternative: ${cause}`,
  'no-alternative': () => 'The model gave the passage back unchanged. Try another instruction.',
  'draft-failed': (cause: string) => `The model wrote no draft: ${cause}`,
  'nothing-to-copy': () => 'The conversation has no messages to copy.',
  'copy-while-running': () => 'A turn is running. Copy the conversation when it has ended.',
  'unknown-model': (asked: string, known: string) => `DSH has no one model "${asked}". It has: ${known}.`,
  'takes-no-images': (model: string, seq: number) =>
    `${model} takes no images, so it would answer without seeing the one in message ${seq}. Choose another model, or ask without images ("withoutImages", or --without-images in a command).`,
  'own-turn': () =>
    'This operation can stop the running turn, so that turn cannot ask for it. Ask again once the agent is idle.',
  'run-gives-way': () => 'A prompt of yours is waiting, so the run does not go on by itself.',
  'not-parked': (id: string) => `No parked background work has the id ${id}.`,
  'not-confirmed': () => 'Erasing cannot be undone. Look at it with "dryRun": true, and then send "confirm": true.',
  erasing: () => 'Another erasure is under way. Wait until it has ended.',
  'at-work': (sessions: string) =>
    `Nothing was erased, since these sessions are at work: ${sessions}. Stop their turns, background commands and subagents first.`,
  'erase-unfinished': (reasons: string) =>
    `The text is not gone everywhere. ${reasons} Then erase it again. GET /erasure names the sessions.`,
  'search-stopped': () => 'The search was stopped, and nothing was changed.',
  'disk-full': () => 'The disk is full, so nothing was changed. Free some space and try again.',
  'files-unavailable': (cause: Unavailable) => files.unavailable[cause],
  'files-in-doubt': (staying: string[]) =>
    `The next try would not start from the same files, because ${staying.length > 0 ? `these would stay or still run: ${firstOf(staying, ', ')}` : 'not all changes were captured'}. Choose what to restore, or go on without files.`,
  'stops-work': (work: string[]) => `${files.stops(work)} Nothing was changed. Send the command again to go ahead.`,
  'files-store': (detail: string) => `${files.storeFault(detail)} Nothing was changed.`,
} satisfies CoreRefusals & Record<string, (...details: never[]) => string>

/** By subcommand. */
const help = {
  list: 'the last 10 (or n) messages that the model reads',
  prompts: 'every prompt, also those behind a summary',
  turns: 'the turns with their numbers and names, and what is on other branches',
  edit: 'change the text of a message',
  think: 'change the reasoning of a reply',
  'clear-think': 'remove the reasoning of a reply',
  rewrite: 'rewrite a whole message, in that role',
  arguments: "change the arguments of a step's only call, as JSON",
  delete: 'remove a message',
  replace: 'put one message in place of a range',
  retract: 'leave only the placeholder',
  'remove-image': 'take an image out of a message; the first is 0',
  insert: 'add a message after that one',
  'insert-before': 'add a message before that one',
  pin: 'keep a message word for word when it is summarised',
  unpin: 'let a summary stand for it again',
  substitute: 'replace a word, or words in quotes, on every branch',
  'clear-results': 'cut large tool results, but for the last 3, to one line',
  batch: 'make the changes of a JSON list as one',
  rewind: 'go back to a prompt, to send it again',
  cancel: 'take back a pending rewind',
  regenerate: 'answer the last (or that) turn again',
  resend: 'send a prompt in other words, as a new version',
  steer: 'answer the last turn again, with an instruction',
  'regenerate-with': 'answer the last turn again, with that model',
  'go-on': 'let the turn go on from that message',
  continue: 'let the model carry on from the last (or that) reply',
  retry: 'make the attempt that failed again, with that model if one is named',
  try: 'redo the last turn 2 to 8 times: a count, or instructions parted by |, each of which may start with model=<name>',
  'try-at': 'the same for that turn',
  replay: 'send these prompts again, one after the other',
  'stop-run': 'stop a replay or a series of tries',
  'resume-run': 'go on with what is left of it',
  drop: 'take a turn out, and keep the later ones',
  pick: 'bring a turn of another branch here',
  select: 'show the version that has this message, or go to a named point',
  discard: 'put a version out of sight, with all that follows it',
  label: 'name the point after a turn',
  unlabel: 'take that name away',
  restore: 'bring back the original of a message',
  'restore-last': 'take back only the latest change of a message',
  files: 'restore the files to match the conversation, or to just before a message',
  overwrite: 'restore one file although it is in conflict',
  undo: 'take back the last operation',
  redo: 'repeat what was undone',
  'stop-parked': 'stop the background work of turns that were left',
  draft: 'let the model draft a summary, or a lesson, of a range',
  copy: 'make a new session that holds no original',
  find: 'list the messages of every branch that hold this text',
  export: 'the conversation as it now reads, in markdown or json',
  note: 'set the standing note, which is sent before the last prompt of every request',
  'note-at': 'the same, before the prompt that is so many from the end',
  'clear-note': 'take the standing note away',
  revise: 'let the model offer other wordings for a "passage" of a message',
  reword: 'put this text in the place of a "passage" of a message',
  'export-prose': 'the same for reading: prompts and closing replies only',
  changes: 'list what a turn, or the whole conversation, did to the files',
  'changes-from': 'list how the files differ from those of another version',
  'list-files': 'show what `files` would do, and change nothing',
  doctor: 'report the hooks into DSH, for a bug report',
  help: `this list, or one line of it. ${TARGETS}`,
}

/** What a subcommand answers once its operation is made. `seq` is that of the record's target. */
type Done = { [Name in WriteName]?: (seq: number | undefined, record: OperationOf<Name>) => string }

const done: Done = {
  edit: (seq) => `Edited [${seq}].`,
  delete: (seq) => `Deleted [${seq}].`,
  replace: (seq) => `Replaced the range with one message, [${seq}].`,
  retract: (seq) => `Retracted [${seq}].`,
  'remove-image': (seq) => `Removed the image from [${seq}].`,
  insert: (seq) => `Inserted [${seq}].`,
  pin: (seq, { pinned }) => `${pinned ? 'Pinned' : 'Unpinned'} [${seq}].`,
  note: (_, { note }) => (note ? 'The standing note is set.' : 'The standing note is gone.'),
  substitute: (_, { count }) => `Replaced ${count} ${count === 1 ? 'match' : 'matches'}.`,
  'clear-results': (_, { results: { length } }) => `Cleared ${length} tool ${length === 1 ? 'result' : 'results'}.`,
  batch: (_, { operations }) => `Made ${operations.length} changes.`,
  mark: (seq, { queued }) =>
    `Rewound to [${seq}]. Send a prompt to go on from there, or cancel.` +
    (queued.length > 0 ? `\nTaken from the queue:\n${queued.map(({ text }) => text).join('\n')}` : ''),
  cancel: () => 'Cancelled the rewind.',
  regenerate(_, { wholeTurn, tries, replays, reworded }) {
    if (tries) return `Trying ${tries.length} versions, one after the other.`
    const first = reworded === undefined ? 'Regenerating.' : 'Sent the new wording.'
    const then = replays ? ` Later prompts to replay: ${replays.length}.` : ''
    return (wholeTurn ? WHOLE_TURN : first) + then
  },
  continue: () => 'Continuing.',
  retry: (_, { head }) => (head ? WHOLE_TURN : 'Trying again.'),
  replay: (_, { prompts: { length } }) => `Replaying ${length} ${length === 1 ? 'prompt' : 'prompts'}.`,
  'stop-run': () => 'Stopped the run.',
  'resume-run': () => 'Going on with the run.',
  drop: (seq) => `Took out the turn of [${seq}].`,
  pick: (seq) => `Brought the turn of [${seq}] here.`,
  select: (seq) => `Showing the version with [${seq}].`,
  discard: (seq) => `Discarded the version from [${seq}] on.`,
  label: (seq, { name }) => (name ? `Named the point after [${seq}].` : `The point after [${seq}] has no name now.`),
  restore: (seq) => `Restored [${seq}].`,
  undo: () => 'Undid the last operation.',
  redo: () => 'Redid the operation.',
}

const command = {
  description: 'List, edit, delete or rewind the messages that the model reads',
  unchanged: 'Nothing needed changing.',
  listed: (shown: number, total: number) =>
    shown > 0
      ? `The last ${shown} of ${total} messages that the model reads:`
      : 'The conversation has no messages yet.',
  skipped: (seqs: string) => `Stored changes that could not be applied were skipped, at seq ${seqs}.`,
  prompts: (count: number) => `${count} ${count === 1 ? 'prompt' : 'prompts'}, summarised ones included:`,
  turns: (shown: number, total: number) => (shown < total ? `The last ${shown} of ${total} turns:` : `Turns: ${total}`),
  otherBranches: (shown: number, total: number) =>
    shown < total ? `On other branches, the newest ${shown} of ${total}:` : 'On other branches:',
  found: (total: number) => `Matches: ${total}. `,
  copied: (sessionId: string) => `The clean copy is ${sessionId}.`,
  stopped: (labels: string) =>
    labels ? `Stopped background work:${labels}` : 'No background work of a turn that was left is running.',
}

/** What DSH's approval asks about a call of the model's tools. */
const approval = {
  delete: (which: string) => `The model wants to delete message ${which} from this conversation.`,
  reply: (which: string) => `The model wants to change the text of message ${which}.`,
  thinking: (which: string) => `The model wants to change the reasoning of message ${which}.`,
  all: (which: string) => `The model wants to rewrite message ${which}.`,
  replace: (which: string) => `The model wants to replace messages ${which} with one.`,
  arguments: (which: string) => `The model wants to change the arguments of a call in message ${which}.`,
  otherRole: " That changes the message's role.",
  user: ' It would read the new text as yours.',
  assistant: ' It would read the new text as its own.',
  quote: (text: string) => ` New text: “${text}”`,
}

type Followed = {
  [Kind in Difference['kind']]: { name: string; detail(difference: Extract<Difference, { kind: Kind }>): string }
}

const NAMED_FILES = 3

export const some = (paths: string[], comma: string): string =>
  [...paths.slice(0, NAMED_FILES), ...(paths.length > NAMED_FILES ? ['…'] : [])].join(comma)

const followed: Followed = {
  reads: {
    name: 'files read',
    detail: ({ paths }) => `The model must read ${some(paths, ', ')} again before it can make changes there.`,
  },
  todos: {
    name: 'todos',
    detail: ({ count }) => (count > 0 ? 'The todo list is as it was then.' : 'The todo list is empty again.'),
  },
  planMode: { name: 'plan mode', detail: ({ active }) => `Plan mode is ${active ? 'on' : 'off'} again.` },
  goal: {
    name: 'goal',
    detail: ({ objective }) =>
      objective ? `The goal “${objective}” is as it was then. It does not go on by itself.` : 'There is no goal again.',
  },
  directory: { name: 'working directory', detail: ({ path }) => `The working directory is ${path} again.` },
  title: { name: 'title', detail: ({ title }) => `The title is now “${title}”.` },
  permissions: {
    name: 'permissions',
    detail: ({ was, now }) => `Permissions stay as they are (${now}). At that time they were: ${was}.`,
  },
}

const ONLY_TOOLS = 'so only the changes of file tools were captured.'

const files = {
  hindrances: {
    overlap: 'The same lines have been changed since.',
    'not-text': 'It has been changed since, and only text files of up to 8 MiB can be merged.',
    replaced: 'It has been changed, made or deleted since.',
    'read-only': 'It has been made read-only.',
    'too-different': 'It has been changed since, and the versions differ in too many places to be merged.',
    unsure: 'It changed while a command ran, so it may be someone else’s work.',
    kept: 'An earlier branch changed it, and you kept that.',
    branch: 'Another git branch is checked out now, on which it differs.',
    unstashed: 'It came out of a git stash that is gone, so this may be its only copy.',
    'last-form': 'It may be all that is left of something that cannot be brought back.',
    'no-room': 'There is no room for a copy of it, so overwriting it could not be undone.',
    'disk-low': 'The disk had too little room for a copy.',
    'moved-in': 'It was moved here from a place that is not captured, so this may be its only copy.',
    changed: 'It changed during the restore.',
    unwritable: 'It cannot be written.',
    'too-large': 'It is too large: no copy is kept above 50 MiB.',
    ignored: 'Git ignores it and no call named it, so no copy was kept.',
    unreadable: 'It could not be read.',
    outside: 'It is outside the workspace.',
    git: 'Nothing in .git is restored.',
    uncaptured: 'Its earlier content was not captured.',
    pruned: 'The copy that it needs has been pruned from the store, or is damaged.',
    obstructed: 'It is a folder now, or a folder above it has become a file or a link.',
  } satisfies Record<Hindrance, string>,
  gaps: {
    uncaptured: 'Some tool calls were not captured, or their record is gone.',
    interrupted: 'The capture of a tool call was cut short.',
    late: 'A tool call went ahead before the capture was ready.',
    'too-many-files': `The workspace has more than 200,000 files, ${ONLY_TOOLS}`,
    'too-many-bytes': `The workspace is larger than 2 GiB or than the store, ${ONLY_TOOLS}`,
    home: `The workspace is or holds a home folder, ${ONLY_TOOLS}`,
    'disk-low': `The disk has too little room for a copy of the workspace, ${ONLY_TOOLS}`,
    background: 'A command is still running, and may change more.',
    'lost-restore': 'The record of the restore is gone from the store, so its files cannot be put back.',
    elsewhere: 'A command ran outside the workspace, where nothing is captured.',
  } satisfies Record<Gap, string>,
  unavailable: {
    off: 'Files are not captured, because the setting restoreFiles is off.',
    remote: 'Files cannot be restored, because this session’s tools work on another machine or file system.',
    'no-workspace': 'Files cannot be restored, because the workspace’s folder is not there.',
  } satisfies Record<Unavailable, string>,
  git: {
    checkout: (to: string, from: string) => `the checkout of ${to} (from ${from})`,
    commit: (branch: string, commit: string) => `commit ${commit} on ${branch}`,
    branch: (name: string, commit: string) => `the new branch ${name} at ${commit}`,
    'branch-deleted': (name: string, commit: string) => `the deletion of the branch ${name} at ${commit}`,
    stash: (id: string, _: string) => `the new stash ${id}`,
    'stash-dropped': (id: string, _: string) => `the removal of the stash ${id}`,
    worktree: (branch: string, _: string) => `the new worktree ${branch}`.trim(),
  } satisfies Record<GitEvent['kind'], unknown>,
  gitStays: (events: string[]) => `What was done in git stays: ${events.join('; ')}.`,
  stops: (work: string[]) => `A restore first stops this background work: ${work.join('; ')}.`,
  noSettings: 'Files are not captured, because config.json cannot be read.',
  storeFault: (detail: string) => `The store of file copies cannot be used (${detail}).`,
  actions: { modify: 'modify', create: 'create', delete: 'delete' },
  merged: 'merged',
  byCommand: (command: string) => `during: ${command}`,
  more: (count: number) => `… and ${count} more`,
  changes: 'Changes:',
  noChanges: 'No changes to files.',
  restored: 'Restored files:',
  would: 'A restore would:',
  leftAlone: 'Left as they are:',
  overwrite: '/context overwrite <path> replaces a file that is in conflict.',
  takeUnsure: '/context files --unsure also takes the changes that may be someone else’s.',
  none: 'No file needs restoring.',
}

const notErased: Record<Unfinished['cause'], string> = {
  held: 'Another DSH has the session open: quit that one.',
  'at-work': 'The session began to work: stop it.',
  restart: 'DSH cannot unload the session: restart DSH.',
  refused: 'DSH would not open the new log, so the old one stays. Its terminal says why.',
  'disk-full': 'The disk is full: free some space.',
  failed: 'A file could not be changed. DSH’s terminal says why.',
  interrupted: 'DSH ended during the erasure.',
}

export const en = {
  refusals,
  inList: (position: number, sentence: string) => `Operation ${position}: ${sentence}`,
  /** What stands between two sentences. */
  space: ' ',
  settings,
  help,
  done,
  command,
  approval,
  followed,
  notErased,
  notFollowed: (name: string, wanted: string) => `DSH could not set the ${name} back${wanted && ` to ${wanted}`}.`,
  files,
}

export type Sentences = typeof en
