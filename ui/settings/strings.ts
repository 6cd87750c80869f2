import { withCommon } from '../core/strings.ts'

export const t = withCommon({
  settings: ['Retcon settings', 'Retcon 设置'],
  placeholder: ['Placeholder', '占位文本'],
  placeholderHelp: [
    'The model reads this in place of a retracted message, such as . or [retracted].',
    '屏蔽消息后，模型读到的是这段文字，例如 . 或 [已撤回]。',
  ],
  removedRows: ['Removed messages', '已移除的消息'],
  removedRowsHelp: ['What the chat shows where a message was removed.', '消息被移除后，对话中原处显示什么。'],
  line: ['One line', '一行提示'],
  dimmed: ['The message, dimmed', '淡化的原消息'],
  none: ['Nothing', '不显示'],
  restoreFiles: ['Restore files when going back', '回退时恢复文件'],
  restoreFilesHelp: [
    'Takes back what the agent changed on disk. Your own changes stay. Off keeps no copies.',
    '撤销智能体对文件的改动，你自己的改动会保留。关闭后不再保存副本。',
  ],
  always: ['Always', '总是'],
  fileStoreMiB: ['Space for copies of files, in MiB', '文件副本的空间上限（MiB）'],
  fileStoreMiBHelp: [
    'When it is full, the copies of the least recently used sessions go first.',
    '用满后，先清理最久未用的会话的副本。',
  ],
  modelTools: ['Let the model change the conversation', '允许模型修改对话'],
  modelToolsHelp: [
    'Any text that the model reads could then steer it into rewriting history. You can undo each change.',
    '开启后，模型读到的任何文字都可能诱导它改写历史。每次修改都可以撤销。',
  ],
  off: ['Off', '关闭'],
  ask: ['Ask each time', '每次询问'],
  on: ['On', '开启'],
  saving: ['Saving…', '正在保存…'],
})
