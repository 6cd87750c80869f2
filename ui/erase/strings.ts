import { withCommon } from '../core/strings.ts'

export const t = withCommon({
  erase: ['Erase for good', '永久抹除'],
  eraseHint: ['Takes a text off the disk, in every session', '从磁盘上的所有会话中抹除一段文字'],
  eraseHelp: [
    'Overwrites a text with XXXX in the stored logs of all sessions. This cannot be undone, and open pages reload.',
    '在所有会话的日志中用 XXXX 覆盖一段文字。此操作无法撤销，已打开的页面会重新加载。',
  ],
  text: ['Text to erase', '要抹除的文字'],
  matchCase: ['Match case', '区分大小写'],
  sessions: ['Sessions that hold it', '含有它的会话'],
  atWork: ['At work: stop it first', '正在运行：请先停止'],
  places: ['Matches: {n}. Sessions: {sessions}.', '{sessions} 个会话中共 {n} 处。'],
  inNoSession: ['No session holds it.', '没有会话含有它。'],
  'doing-search': ['Searching sessions', '正在搜索会话'],
  'doing-erase': ['Erasing', '正在抹除'],
  copiesGo: ['Copies kept for restoring files that will be deleted: {n}', '将删除的文件恢复副本：{n} 份'],
  copiesGone: ['Copies kept for restoring files that were deleted: {n}', '已删除的文件恢复副本：{n} 份'],
  lastCopy: ['(the last copy of that version)', '（该版本的最后一份副本）'],
  unchanged: ['Out of reach', '无法抹除之处'],
  'in-structure': ['Ids, keywords and settings inside logs', '日志中的 ID、关键字和设置'],
  'in-damaged': ['A damaged log:', '已损坏的日志：'],
  'in-joined': [
    'Stored in pieces by Continue or a replacement, so erase each piece:',
    '因“续写”或替换而分段存储，请分别抹除各段：',
  ],
  'in-file': ['An attachment, or a file of DSH’s:', '附件或 DSH 的文件：'],
  'in-names': [
    'Names of files that the agent changed, which restoring needs',
    '智能体改动过的文件的名称（恢复文件时需要）',
  ],
  'in-workspace': ['Your workspaces’ own files, and pictures', '工作区自己的文件，以及图片'],
  'in-settings': ['DSH’s settings and credentials', 'DSH 的设置和凭据'],
  'in-browser': [
    'Drafts in a browser in which DSH is not open now, and what unsent files hold unless they are text of up to 500 KB',
    '当前未打开 DSH 的浏览器中的草稿，以及未发送文件的内容（500 KB 以内的文本文件除外）',
  ],
  'in-provider': [
    'What a model’s provider has already seen. If this is a key or a password, rotate it.',
    '模型服务商已经看到的内容。如果这是密钥或密码，请更换它。',
  ],
  erased: ['Erased', '已抹除'],
  notErased: ['The erasure is unfinished', '抹除尚未完成'],
  placesErased: ['Matches erased: {n}. Sessions: {sessions}.', '已在 {sessions} 个会话中抹除 {n} 处。'],
  unfinished: [
    'The text of the erasure of {time} may still be here. Erase it again to finish.',
    '{time} 抹除的文字可能仍在以下位置。再次抹除它即可完成。',
  ],
  dismiss: ['Stop reminding me', '不再提醒'],
  rest: ['Copies of files, and caches', '文件副本和缓存'],
  cutShort: [
    'DSH stopped answering, so the erasure may be unfinished. Once DSH runs, erase the same text again.',
    'DSH 没有响应，抹除可能尚未完成。DSH 恢复运行后，请再次抹除同一段文字。',
  ],
  done: ['Done', '完成'],
})
