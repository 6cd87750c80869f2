import type { Bar } from '../../dsh/files/workspace-files.ts'
import { type Reason, refusals, type Sentence, say } from '../../projection/index.ts'
import type { Hindrance, Verdict } from '../../workspace/restore/plan.ts'
import type { Gap } from '../../workspace/store/journal.ts'
import type { Language } from '../contract.ts'
import type { FileRow, FilesPreview, Restored } from './contract.ts'

const HINDRANCES: Record<Hindrance, Sentence> = {
  overlap: ['Someone else has changed the same lines.', '同一处内容已被他人修改。'],
  'not-text': [
    'Someone else has changed it too, and only text files of up to 8 MiB can be merged.',
    '它也被他人修改过，而只有 8 MiB 以内的文本文件才能合并。',
  ],
  replaced: ['Someone else has changed, made or deleted it since.', '它后来被他人修改、新建或删除过。'],
  'read-only': ['It has been made read-only.', '它已被设为只读。'],
  shared: [
    'It changed while a command of another session ran too, so it may be that session’s work.',
    '它变化时另一个会话的命令也在运行，可能是那个会话改的。',
  ],
  'moved-in': [
    'It was moved here from a place that is not captured, so this may be its only copy.',
    '它是从未被记录的位置移来的，这可能是唯一的一份。',
  ],
  changed: ['It changed during the restore.', '它在恢复过程中被修改了。'],
  unwritable: ['It cannot be written.', '无法写入。'],
  'too-large': ['It is too large: no copy is kept above 50 MiB.', '文件过大：超过 50 MiB 不保留副本。'],
  ignored: ['It was ignored by .gitignore, so no copy was kept.', '它被 .gitignore 忽略，因此没有副本。'],
  unreadable: ['It could not be read.', '无法读取。'],
  outside: ['It is outside the workspace.', '它不在工作区内。'],
  git: ['Nothing in .git is restored.', '.git 中的内容不会被恢复。'],
  uncaptured: ['Its earlier content was not captured.', '它先前的内容没有被记录。'],
  pruned: ['The copy that it needs has been pruned from the store, or is damaged.', '所需的副本已被清理或已损坏。'],
  obstructed: [
    'It is a folder now, or a folder above it has become a file or a link.',
    '它现在是文件夹，或者它的上级文件夹变成了文件或链接。',
  ],
}

const ONLY_TOOLS: Sentence = ['so only the changes of file tools were captured.', '因此只记录了文件工具的修改。']

const GAPS: Record<Gap, Sentence> = {
  uncaptured: [
    'Some tool calls were not captured, or their record is gone.',
    '有些工具调用没有被记录，或记录已不存在。',
  ],
  interrupted: ['The capture of a tool call was cut short.', '有一次工具调用的记录被中断了。'],
  late: ['A tool call went ahead before the capture was ready.', '有一次工具调用在记录就绪之前就开始了。'],
  'too-many-files': [
    `The workspace has more than 200,000 files, ${ONLY_TOOLS[0]}`,
    `工作区超过 200,000 个文件，${ONLY_TOOLS[1]}`,
  ],
  'too-many-bytes': [
    `The workspace is larger than 2 GiB or than the store, ${ONLY_TOOLS[0]}`,
    `工作区超过 2 GiB 或副本存储的上限，${ONLY_TOOLS[1]}`,
  ],
  home: [`The workspace is or holds a home folder, ${ONLY_TOOLS[0]}`, `工作区是主目录或包含主目录，${ONLY_TOOLS[1]}`],
  background: [
    'What a command changed in the background, between tool calls, is not listed.',
    '后台命令在工具调用之间所做的修改没有列出。',
  ],
  elsewhere: [
    'A command ran outside the workspace, where nothing is captured.',
    '有命令在工作区之外运行，那里的修改不会被记录。',
  ],
}

export const BARS: Record<Bar, Sentence> = {
  off: [
    'Files are not captured, because the setting restoreFiles is off.',
    '设置 restoreFiles 为 off，因此不记录文件。',
  ],
  remote: [
    'Files cannot be restored, because this session’s tools work on another machine or file system.',
    '此会话的工具在另一台机器或文件系统上工作，无法恢复文件。',
  ],
  'no-workspace': [
    'Files cannot be restored, because the workspace’s folder is not there.',
    '工作区文件夹不存在，无法恢复文件。',
  ],
}

export const storeFault = (detail: string): Sentence => [
  `The store of file copies cannot be used (${detail}).`,
  `无法使用文件副本存储（${detail}）。`,
]

export const refuse = refusals({
  'files-unavailable': (bar: Bar): Reason => [409, ...BARS[bar]],
  'disk-full': (): Reason => [
    500,
    'The disk is full, so nothing was changed. Free some space and try again.',
    '磁盘已满，因此没有做任何修改。请释放空间后重试。',
  ],
  'files-store': (detail: string): Reason => {
    const [en, zh] = storeFault(detail)
    return [500, `${en} Nothing was changed.`, `${zh}没有做任何修改。`]
  },
})

export function rowOf({ why, code, ...row }: Verdict, language: Language): FileRow {
  return why ? { ...row, reason: say(HINDRANCES[why], language) + (code ? ` (${code})` : '') } : row
}

export function incompleteOf(gaps: readonly Gap[], bar: Bar | undefined, language: Language): string | null {
  const sentences = [...(bar ? [BARS[bar]] : []), ...gaps.map((gap) => GAPS[gap])]
  return sentences.map((sentence) => say(sentence, language)).join(language === 'zh' ? '' : ' ') || null
}

const MAX_LISTED = 50

const ACTIONS: Record<FileRow['action'], Sentence> = {
  modify: ['modify', '修改'],
  create: ['create', '新建'],
  delete: ['delete', '删除'],
}

function listed(heading: Sentence, rows: readonly FileRow[], language: Language): string[] {
  const lines = rows.slice(0, MAX_LISTED).map(({ action, path, added, removed, status, source, reason }) => {
    const marks = [
      added + removed > 0 && `+${added} −${removed}`,
      status === 'merged' && say(['merged', '已合并'], language),
      source === 'shell' && say(['by a command', '由命令修改'], language),
    ].filter(Boolean)
    const name = /[\s"]/.test(path) ? `"${path}"` : path
    return `- ${say(ACTIONS[action], language)} ${name}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}${reason ? ` — ${reason}` : ''}`
  })
  const more = rows.length - MAX_LISTED
  const rest = more > 0 ? [say([`… and ${more} more`, `……还有 ${more} 个`], language)] : []
  return rows.length > 0 ? [say(heading, language), ...lines, ...rest] : []
}

function leftAlone(rows: readonly FileRow[], language: Language, hint: Sentence): string[] {
  const hasConflict = rows.some(({ status }) => status === 'conflict')
  return [...listed(['Left as they are:', '保持不变：'], rows, language), ...(hasConflict ? [say(hint, language)] : [])]
}

const OVERWRITE: Sentence = [
  '/context overwrite <path> replaces a file that is in conflict.',
  '用 /context overwrite <路径> 可覆盖有冲突的文件。',
]

const NONE: Sentence = ['No file needs restoring.', '没有需要恢复的文件。']

const closed = (lines: readonly string[], incomplete: string | null | undefined, language: Language): string =>
  [lines.join('\n') || say(NONE, language), ...(incomplete ? [incomplete] : [])].join('\n')

export function restoredText({ restored, skipped, incomplete }: Restored, language: Language): string {
  const lines = [
    ...listed(['Restored files:', '已恢复文件：'], restored, language),
    ...leftAlone(skipped, language, OVERWRITE),
  ]
  return closed(lines, incomplete, language)
}

export function previewText({ files, incomplete }: FilesPreview, language: Language): string {
  const lines = [
    ...listed(
      ['A restore would:', '恢复文件将会：'],
      files.filter(({ reason }) => !reason),
      language,
    ),
    ...leftAlone(
      files.filter(({ reason }) => reason),
      language,
      OVERWRITE,
    ),
  ]
  return closed(lines, incomplete, language)
}
