import { catalogue, translator } from './language.ts'

/** The key that goes with Enter or Z. */
export const MODIFIER = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl'

/** English and Chinese group digits alike. */
export const count = new Intl.NumberFormat('en').format

/** The words of the core, and those that several surfaces share. */
export const COMMON = catalogue({
  unreachable: [
    'Retcon got no answer from DSH. Check that it is running, then try again.',
    'Retcon 没有收到 DSH 的响应。请确认它仍在运行，然后重试。',
  ],
  messageText: ['Message text', '消息内容'],
  thinking: ['Thinking', '思考'],
  save: ['Save', '保存'],
  cancel: ['Cancel', '取消'],
  close: ['Close', '关闭'],
  editorKeys: ['{key}+Enter to save', '{key}+Enter 保存'],
  draftBack: ['Your unsaved text is back. Cancel discards it.', '未保存的文字还在。点“取消”可将其丢弃。'],
  conflict: [
    'This message was changed elsewhere while you were editing. Your text is kept: save again to replace that change.',
    '编辑期间，这条消息已在别处被修改。你的文字仍然保留：再次保存即可覆盖那次修改。',
  ],
  gone: [
    'This message is no longer in the conversation. Your text is kept: bring the message back, then save.',
    '这条消息已不在对话中。你的文字仍然保留：请先找回这条消息，再保存。',
  ],
  wholeTurn: [
    'This model cannot go on from steps that are changed or not its own, so the whole turn is redone.',
    '该模型无法从被修改过或由其他模型生成的步骤继续，因此重跑了整轮。',
  ],
  moreActions: ['More actions', '更多操作'],

  rewind: ['Rewind to here', '回退到此处'],
  editThinking: ['Edit thinking', '编辑思考'],
  retract: ['Retract', '屏蔽'],
  insert: ['Insert', '插入'],
  pin: ['Pin', '固定'],
  unpin: ['Unpin', '取消固定'],
  delete: ['Delete', '删除'],
  restore: ['Restore', '恢复'],
  compare: ['Compare versions', '对比版本'],
  role: ['Role', '角色'],
  position: ['Position', '位置'],
  edited: ['Edited', '已编辑'],
  retracted: ['Retracted', '已屏蔽'],
  deleted: ['Deleted', '已删除'],
  editedByModel: ['Edited by the model', '模型已编辑'],
  retractedByModel: ['Retracted by the model', '模型已屏蔽'],
  deletedByModel: ['Deleted by the model', '模型已删除'],
  inserted: ['Inserted', '已插入'],
  pinned: ['Pinned', '已固定'],
  search: ['Search', '搜索'],
  searching: ['Searching…', '正在搜索…'],
  noMatch: ['Nothing matches.', '没有匹配的内容。'],
  tooMany: [
    'There are more matches than are listed. Search for more words.',
    '匹配项太多，未能全部列出。请输入更多文字。',
  ],
  details: ['Details', '详情'],
  showInChat: ['Show in chat', '在对话中查看'],
  smaller: ['The next request is about {n} tokens smaller.', '下一次请求约减少 {n} token。'],
  larger: ['The next request is about {n} tokens larger.', '下一次请求约增加 {n} token。'],
  otherBranch: ['Other branch', '其他分支'],

  hidesTurn: ['This hides 1 turn', '这会隐藏 1 轮对话'],
  hidesTurns: ['This hides {count} turns', '这会隐藏 {count} 轮对话'],
  stopsTurn: ['This stops the running turn', '这会停止正在进行的一轮'],
  staysInHistory: [
    'What is hidden stays in History, and you can go back to it.',
    '隐藏的内容仍在“历史”中，随时可以切换回去。',
  ],
  fullStop: ['. ', '。'],
  'verb-mark': ['Rewind', '回退'],
  'verb-regenerate': ['Regenerate', '重新生成'],
  'verb-continue': ['Continue', '续写'],
  'verb-select': ['Switch version', '切换版本'],
  'verb-undo': ['Undo', '撤销'],
  'verb-redo': ['Reapply', '重做'],
  filesGoAlong: ['These files change with it:', '以下文件会随之更改：'],
  keepingFiles: ['{verb}, leave the files', '{verb}，文件不变'],
  withFile: ['{verb}, with 1 file', '{verb}，连同 1 个文件'],
  withFiles: ['{verb}, with {n} files', '{verb}，连同 {n} 个文件'],

  undo: ['Undo', '撤销'],
  redo: ['Reapply', '重做'],
  byModel: ['{what} by the model', '{what}（模型操作）'],
  'did-edit': ['Message edited', '消息已编辑'],
  'did-retract': ['Message retracted', '消息已屏蔽'],
  'did-delete': ['Message deleted', '消息已删除'],
  'did-replace': ['Messages replaced', '消息已替换'],
  'did-remove-image': ['Image removed', '图片已移除'],
  'did-restore': ['Message restored', '消息已恢复'],
  'did-mark': ['Conversation rewound', '对话已回退'],
  'did-regenerate': ['New reply requested', '已请求新的回复'],
  'did-continue': ['Continuation requested', '已请求续写'],
  'did-select': ['Version changed', '已切换版本'],
  'did-cancel': ['Rewind cancelled', '已取消回退'],
  'did-undo': ['Change undone', '已撤销修改'],
  'did-redo': ['Change reapplied', '已重做修改'],
  'did-inherit': ['Changes inherited', '已继承修改'],
  'did-insert': ['Message inserted', '消息已插入'],
  'did-pin': ['Pin changed', '固定状态已更改'],
  'did-batch': ['Messages changed', '多条消息已修改'],
  'did-substitute': ['Text replaced', '文字已替换'],
  'did-clear-results': ['Old tool results cleared', '旧的工具结果已清理'],
  'did-files': ['Files restored', '文件已恢复'],
})

export const t = translator(COMMON)
