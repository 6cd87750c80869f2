import { translator } from '../core/language.ts'
import { COMMON } from '../core/strings.ts'

export const t = translator({
  ...COMMON,
  substitute: ['Find and replace', '查找和替换'],
  substituteHelp: [
    'Searches the messages of every branch, and the title, goal, todos, errors, instructions and standing note.',
    '在所有分支的消息，以及标题、目标、待办、错误、要求和常驻备注中查找。',
  ],
  find: ['Find', '查找'],
  replaceWith: ['Replace with', '替换为'],
  matchCase: ['Match case', '区分大小写'],
  wholeWord: ['Whole words', '全字匹配'],
  matches: ['Matches', '匹配项'],
  'in-reply': ['Text', '正文'],
  'in-thinking': ['Thinking', '思考'],
  'in-arguments': ['Arguments', '参数'],
  'in-name': ['File name', '文件名'],
  'in-title': ['Title', '标题'],
  'in-goal': ['Goal', '目标'],
  'in-todos': ['Todos', '待办'],
  'in-error': ['Error', '错误'],
  'in-instruction': ['Instruction', '要求'],
  'in-label': ['Point', '位置名称'],
  'in-note': ['Standing note', '常驻备注'],
  'in-system': ['the system prompt', '系统提示词'],
  'in-skills': ['the list of skills', '技能列表'],
  'in-runtime': ['DSH’s notes for the model', 'DSH 给模型的说明'],
  'in-queue': ['queued prompts', '排队中的消息'],
  'in-subagent': ['subagents’ own sessions (use Erase for good)', '子智能体自己的会话（请用“永久抹除”）'],
  unchanged: [
    'The model will still read these, which cannot be changed here: {places}.',
    '以下内容无法在此修改，模型仍会读到：{places}。',
  ],
  places: ['Matches: {n}. Messages: {messages}.', '{messages} 条消息中共 {n} 处。'],
  unlistedToo: ['There are more, which are replaced too.', '还有更多未列出，也会一并替换。'],
  unlistedStay: ['There are more, which stay as they are.', '还有更多未列出，它们保持不变。'],
  replaceAll: ['Replace all', '全部替换'],
  replaceTicked: ['Replace ticked', '替换所选'],

  substituteHint: ['On every branch, with a preview', '作用于所有分支，可先预览'],
})
