import { translator } from '../language.ts'

/** English and Chinese group digits alike. */
export const count = new Intl.NumberFormat('en').format

export const t = translator({
  tab: ['Context', '上下文'],
  total: ['Next request: about {n} tokens', '下一次请求约 {n} token'],
  window: ['({percent}% of the window)', '（占窗口的 {percent}%）'],
  freed: ['Tokens freed by changes: {n}.', '修改省下 {n} token。'],
  added: ['Tokens added by changes: {n}.', '修改多用 {n} token。'],
  cacheHolds: ['The provider’s cache holds.', '服务商的缓存仍然有效。'],
  cacheLost: ['The provider’s cache is lost from [{seq}] on.', '服务商的缓存从 [{seq}] 起失效。'],

  system: ['System prompt', '系统提示词'],
  tools: ['Tool definitions', '工具定义'],
  standing: ['Standing context', '常驻上下文'],
  summary: ['Summary', '摘要'],
  context: ['Added context', '附加上下文'],
  prompt: ['Prompts', '提问'],
  reply: ['Replies', '回复'],
  result: ['Tool results', '工具结果'],
  filler: ['Placeholder', '占位消息'],

  user: ['User', '用户'],
  assistant: ['Assistant', '助手'],
  tool: ['Tool', '工具'],
  pruned: ['Pruned', '已裁剪'],

  messages: ['Messages', '消息'],
  removed: ['Removed', '已移除'],
  operations: ['Operations', '操作记录'],
  search: ['Search', '搜索'],
  bySize: ['Sort by size', '按大小排序'],
  noMatch: ['Nothing matches.', '没有匹配的内容。'],
  empty: ['Nothing here yet.', '暂无内容。'],

  details: ['Details', '详情'],
  tokens: ['{n} tokens', '{n} token'],
  editText: ['Edit text', '编辑内容'],
  changeRole: ['Change role', '更改角色'],
  rewriteHelp: [
    'The message becomes this text alone, without reasoning, images or tool calls.',
    '这条消息将只剩这段文字，不再带有思考、图片和工具调用。',
  ],
  selectRange: ['Select range', '选择范围'],
  rangeHelp: ['Choose the other end. A range cannot start at a tool result.', '请选择另一端。范围不能从工具结果开始。'],
  range: ['{n} messages, [{first}] to [{last}]', '{n} 条消息，[{first}] 至 [{last}]'],
  replaceHelp: [
    'One message takes their place. Standing context stays.',
    '它们将被替换为一条消息，常驻上下文保持不变。',
  ],
  fixed: ['This message cannot be changed.', '这条消息无法修改。'],
  fillerHelp: ['It stands in for a removed prompt.', '它代替被移除的提问。'],
  removeImage: ['Remove image {n}', '移除图片 {n}'],

  replace: ['Replace', '替换'],
  undone: ['Undone', '已撤销'],
  you: ['You', '你'],
  model: ['Model', '模型'],
})
