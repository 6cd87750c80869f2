import { translator } from '../core/language.ts'
import { COMMON } from '../core/strings.ts'

export const t = translator({
  ...COMMON,
  revise: ['Revise', '改写'],
  resume: ['Back to the revision', '回到未完成的改写'],
  resumeHint: ['Your instruction and its alternatives are kept', '你的要求和备选都还在'],
  instruction: ['Instruction', '要求'],
  example: ['What should change?', '想怎么改？'],
  ask: ['Get alternatives', '获取备选'],
  askAgain: ['Get others', '换一批'],
  writing: ['The model is writing…', '模型正在写…'],
  stop: ['Stop', '停止'],
  alternative: ['Alternative {n}', '备选 {n}'],
  use: ['Use this', '采用'],
  ready: ['Alternatives: {n}', '共 {n} 个备选'],
})
