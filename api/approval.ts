/** What DSH's approval asks. Its panel shows no arguments of the call, so the question quotes the new text in full. */
import type { Language } from './contract.ts'
import type { IntentOf } from './input.ts'

const WORDS = {
  en: {
    delete: (which: string) => `The model wants to delete message ${which} from this conversation.`,
    reply: (which: string) => `The model wants to change the text of message ${which}.`,
    thinking: (which: string) => `The model wants to change the reasoning of message ${which}.`,
    all: (which: string) => `The model wants to rewrite message ${which}.`,
    replace: (which: string) => `The model wants to replace messages ${which} with one.`,
    user: ' It would read the new text as yours.',
    assistant: ' It would read the new text as its own.',
    quote: (text: string) => ` New text: “${text}”`,
  },
  zh: {
    delete: (which: string) => `模型想要从对话中删除消息 ${which}。`,
    reply: (which: string) => `模型想要修改消息 ${which} 的文本。`,
    thinking: (which: string) => `模型想要修改消息 ${which} 的思考内容。`,
    all: (which: string) => `模型想要重写消息 ${which}。`,
    replace: (which: string) => `模型想要用一条消息替换消息 ${which}。`,
    user: '它会把新文本当作你说的话。',
    assistant: '它会把新文本当作自己说的话。',
    quote: (text: string) => `新文本：“${text}”`,
  },
}

export function approvalReason(language: Language, intent: IntentOf<'edit' | 'delete' | 'replace'>): string {
  const words = WORDS[language]
  const which = intent.op === 'replace' ? `[${intent.start}]–[${intent.end}]` : `[${intent.seq ?? intent.messageId}]`
  if (intent.op === 'delete') return words.delete(which)
  const action = intent.op === 'replace' ? 'replace' : (intent.part ?? 'reply')
  const role = intent.role ? words[intent.role] : ''
  return words[action](which) + role + words.quote(intent.text)
}
