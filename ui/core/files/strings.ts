import { translator } from '../language.ts'

export const t = translator({
  restoreFiles: ['Restore files', '恢复文件'],
  toHead: [
    'The files go back to this point of the conversation. Your own changes stay, and you can undo this.',
    '文件将回到对话的当前位置。你自己的改动会保留，此操作可以撤销。',
  ],
  toTarget: [
    'The files go back to just before this message, and the conversation stays. You can undo this.',
    '文件将回到这条消息之前，对话保持不变。此操作可以撤销。',
  ],
  loading: ['Comparing…', '正在比较…'],
  nothing: ['No file differs.', '没有需要恢复的文件。'],
  modify: ['Change back', '改回'],
  create: ['Bring back', '找回'],
  delete: ['Delete', '删除'],
  merged: ['Keeps other changes', '保留其他改动'],
  shell: ['Shell', '命令'],
  shellHelp: [
    'Shell: changed while a command ran, so it may hold what you changed at that time.',
    '命令：在命令运行期间发生改动，可能包含你当时做的修改。',
  ],
  lines: ['Lines: {added} added, {removed} removed', '增加 {added} 行，删除 {removed} 行'],
  all: ['All files', '全部文件'],
  conflicts: ['Conflicts', '冲突'],
  conflictsHelp: [
    'These also have other changes. Each stays as it is, unless you tick it to overwrite it.',
    '这些文件另有改动。除非勾选覆盖，否则保持原样。',
  ],
  overwrite: ['Overwrite {path}', '覆盖 {path}'],
  unavailable: ['Cannot be restored', '无法恢复'],
  diff: ['Changes in {path}', '{path} 的改动'],
  noDiff: ['There are no lines to show.', '没有可显示的文本行。'],
  moreLines: ['… {n} more lines', '… 另有 {n} 行'],
  more: ['{n} more', '另有 {n} 个'],
  restoreOne: ['Restore 1 file', '恢复 1 个文件'],
  restoreMany: ['Restore {n} files', '恢复 {n} 个文件'],
  restoring: ['Restoring files…', '正在恢复文件…'],
  skipped: ['Some files were not restored', '部分文件未能恢复'],
  skippedHelp: ['Restored: {n}. These were left as they are:', '已恢复 {n} 个。以下文件保持原样：'],
  stopsWork: ['Background work of the turns that were left is stopped first.', '会先停止已离开的轮次留下的后台任务。'],
  beforeMove: [
    'These files would no longer match the conversation. The ticked ones are changed with it.',
    '这些文件将与对话不一致。勾选的文件会随对话一起更改。',
  ],
})
