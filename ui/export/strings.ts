import { translator } from '../core/language.ts'

export const t = translator({
  export: ['Export', '导出'],
  exportHelp: [
    'The file holds the conversation as it now reads, with its pictures, and nothing that you removed.',
    '文件包含对话现在的样子及其中的图片，不含任何已移除的内容。',
  ],
  prose: ['For reading: prompts and closing replies only', '供阅读：只含提问和每轮的最终回复'],
  leftOut: [
    'The turns behind an edited summary are left out. The summary stands for them.',
    '已编辑的摘要所覆盖的轮次未包含在内，由该摘要代替。',
  ],
  wholeLog: ['Download the whole log, with all removed text', '下载完整日志（含所有已移除的内容）'],
  exportHint: ['The conversation as it now reads', '导出对话现在的样子'],
  copyHint: ['A new session with no original in it', '新建一个不含任何原文的会话'],
  exportAs: ['Export as {format}', '导出为 {format}'],
  copy: ['Make a clean copy', '创建干净副本'],
})
