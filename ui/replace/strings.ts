import { translator } from '../core/language.ts'
import { COMMON } from '../core/strings.ts'

export const t = translator({
  ...COMMON,
  substitute: ['Find and replace', '查找和替换'],
  substituteHelp: [
    'Searches text, thinking, tool calls, results and summaries, on every branch.',
    '在所有分支的正文、思考、工具调用、工具结果和摘要中查找。',
  ],
  find: ['Find', '查找'],
  replaceWith: ['Replace with', '替换为'],
  matchCase: ['Match case', '区分大小写'],
  matches: ['Matches', '匹配项'],
  'in-reply': ['Text', '正文'],
  'in-thinking': ['Thinking', '思考'],
  'in-arguments': ['Arguments', '参数'],
  places: ['Matches: {n}. Messages: {messages}.', '{messages} 条消息中共 {n} 处。'],
  unlistedToo: ['There are more, which are replaced too.', '还有更多未列出，也会一并替换。'],
  unlistedStay: ['There are more, which stay as they are.', '还有更多未列出，它们保持不变。'],
  replaceAll: ['Replace all', '全部替换'],
  replaceTicked: ['Replace ticked', '替换所选'],

  substituteHint: ['On every branch, with a preview', '作用于所有分支，可先预览'],
})
