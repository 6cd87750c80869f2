import type { Language, OperationName } from '../contract.ts'

/** The subcommands as help prints them: usage, English, Chinese. */
const HELP: readonly [usage: string, en: string, zh: string][] = [
  ['list [n]', 'the last 10 (or n) messages that the model reads', '模型读到的最后 10 条（或 n 条）消息'],
  ['edit <seq> <text>', 'change the text of a message', '修改消息的文本'],
  ['think <seq> <text>', 'change the reasoning of a reply', '修改回复的思考内容'],
  ['clear-think <seq>', 'remove the reasoning of a reply', '去掉回复的思考内容'],
  ['rewrite <seq> <user|assistant> <text>', 'rewrite a whole message, in that role', '以指定角色重写整条消息'],
  ['delete <seq>', 'remove a message', '删除一条消息'],
  ['replace <start> <end> <user|assistant> <text>', 'put one message in place of a range', '用一条消息替换一段范围'],
  ['retract <seq>', 'leave only the placeholder', '撤回消息，只留下占位符'],
  ['rewind <seq>', 'go back to a prompt, to send it again', '回退到某条提问，以便重新发送'],
  ['cancel', 'take back a pending rewind', '取消尚未完成的回退'],
  ['regenerate [seq]', 'answer the last (or that) turn again', '重新生成最后一轮（或指定的一轮）'],
  ['restore <seq>', 'bring back the original of a message', '恢复消息的原文'],
  ['undo', 'take back the last operation', '撤销上一次操作'],
  ['redo', 'repeat what was undone', '重做被撤销的操作'],
  ['doctor', 'report the hooks into DSH, for a bug report', '列出与 DSH 的对接情况，便于提交问题'],
  ['help', 'this list', '显示本列表'],
]

export function helpText(language: Language, command: string): string {
  return HELP.map(([usage, en, zh]) => `/${command} ${usage} — ${language === 'zh' ? zh : en}`).join('\n')
}

export const usageOf = (name: string): string => HELP.find(([usage]) => usage.split(' ')[0] === name)?.[0] ?? 'list [n]'

interface Strings {
  description: string
  empty: string
  heading(shown: number, total: number): string
  skipped(seqs: string): string
  done: Partial<Record<OperationName, (seq: number | undefined) => string>>
  queued: string
}

export const STRINGS: Record<Language, Strings> = {
  en: {
    description: 'List, edit, delete or rewind the messages that the model reads',
    empty: 'The conversation has no messages yet.',
    heading: (shown, total) => `The last ${shown} of ${total} messages that the model reads:`,
    skipped: (seqs) => `Stored changes that could not be applied were skipped, at seq ${seqs}.`,
    done: {
      edit: (seq) => `Edited [${seq}].`,
      retract: (seq) => `Retracted [${seq}].`,
      delete: (seq) => `Deleted [${seq}].`,
      replace: (seq) => `Replaced the range with one message, [${seq}].`,
      restore: (seq) => `Restored [${seq}].`,
      mark: (seq) => `Rewound to [${seq}]. Send a prompt to go on from there, or cancel.`,
      cancel: () => 'Cancelled the rewind.',
      regenerate: () => 'Regenerating.',
      undo: () => 'Undid the last operation.',
      redo: () => 'Redid the operation.',
    },
    queued: 'Taken from the queue:',
  },
  zh: {
    description: '列出、编辑、删除或回退模型读到的消息',
    empty: '对话中还没有消息。',
    heading: (shown, total) => `模型读到的 ${total} 条消息中的最后 ${shown} 条：`,
    skipped: (seqs) => `有些已保存的改动无法应用，已跳过，序号为 ${seqs}。`,
    done: {
      edit: (seq) => `已编辑 [${seq}]。`,
      retract: (seq) => `已撤回 [${seq}]。`,
      delete: (seq) => `已删除 [${seq}]。`,
      replace: (seq) => `已将该范围替换为一条消息 [${seq}]。`,
      restore: (seq) => `已恢复 [${seq}]。`,
      mark: (seq) => `已回退到 [${seq}]。发送提问即可从这里继续，也可以取消。`,
      cancel: () => '已取消回退。',
      regenerate: () => '正在重新生成。',
      undo: () => '已撤销上一次操作。',
      redo: () => '已重做该操作。',
    },
    queued: '已从队列中取出：',
  },
}
