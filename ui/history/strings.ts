import { translator } from '../core/language.ts'
import { COMMON } from '../core/strings.ts'

export const t = translator({
  ...COMMON,
  history: ['History', '历史'],
  command: ['Open History, to rewind or switch to another branch', '打开历史，回退或切换到其他分支'],
  keys: ['↑↓ to choose, Enter for the actions, type to search', '↑↓ 选择，Enter 前往操作，直接输入即可搜索'],
  turns: ['Turns', '各轮对话'],
  empty: ['No prompt has been sent yet.', '还没有发送过提问。'],
  removed: ['(removed)', '（已移除）'],
  noPrompt: ['(no prompt)', '（没有提问）'],
  noReply: ['(no reply)', '（没有回复）'],
  oneFile: ['1 file', '1 个文件'],
  manyFiles: ['{n} files', '{n} 个文件'],
  now: ['Now', '当前'],

  turn: ['Turn {n}', '第 {n} 轮'],
  versionOf: ['Version {n} of {of}', '版本 {n} / {of}'],
  switch: ['Switch to this branch', '切换到此分支'],
  changedFiles: ['Files that this turn changed', '这一轮修改的文件'],
  stops: ['The running turn is stopped.', '正在进行的一轮将被停止。'],
  hidesOne: ['1 turn goes out of sight, and stays in History.', '将隐藏 1 轮对话，它仍保留在历史中。'],
  hides: ['{n} turns go out of sight, and stay in History.', '将隐藏 {n} 轮对话，它们仍保留在历史中。'],
  leaves: ['Background work is left behind: {names}.', '将留下后台任务：{names}。'],

  leftSide: ['Left version', '左侧版本'],
  rightSide: ['Right version', '右侧版本'],
  version: ['Version', '版本'],
  inUse: ['In use', '使用中'],
  use: ['Use this version', '使用此版本'],
  instruction: ['Instruction: {text}', '要求：{text}'],
})
