import { withCommon } from '../core/strings.ts'

export const t = withCommon({
  revise: ['Revise', '改写'],
  pick: ['Revise a passage…', '改写一段…'],
  pickHint: ['The model offers other wordings for it', '让模型给出几种改法'],
  pickHelp: ['Select the passage here, or right in the chat.', '在这里选中要改的文字，也可以直接在对话中选中。'],
  pickInstead: [
    'Select it under “Revise a passage…” in the reply’s menu.',
    '请在这条回复的菜单中选择“改写一段…”，再选中它。',
  ],
  resume: ['Back to the revision', '回到未完成的改写'],
  resumeHint: ['Your instruction and its alternatives are kept', '你的要求和备选都还在'],
  instruction: ['Instruction', '要求'],
  example: ['What should change?', '想怎么改？'],
  ask: ['Get alternatives', '获取备选'],
  askAgain: ['Get others', '换一批'],
  writing: ['The model is writing…', '模型正在写…'],
  alternative: ['Alternative {n}', '备选 {n}'],
  use: ['Use this', '采用'],
  ready: ['Alternatives: {n}', '共 {n} 个备选'],
})
