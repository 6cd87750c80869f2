import { translator } from '../core/language.ts'

export const t = translator({
  exportHint: ['The conversation as it now reads', '导出对话现在的样子'],
  copyHint: ['A new session with no original in it', '新建一个不含任何原文的会话'],
  exportAs: ['Export as {format}', '导出为 {format}'],
  copy: ['Make a clean copy', '创建干净副本'],
})
