/** What DSH's approval asks. Its panel shows no arguments of the call, so the question quotes the new text in full. */
import type { InputOf } from '../projection/index.ts'
import type { Language, Role } from './contract.ts'

const WORDS = {
  en: {
    delete: (which: string) => `The model wants to delete message ${which} from this conversation.`,
    reply: (which: string) => `The model wants to change the text of message ${which}.`,
    thinking: (which: string) => `The model wants to change the reasoning of message ${which}.`,
    all: (which: string) => `The model wants to rewrite message ${which}.`,
    replace: (which: string) => `The model wants to replace messages ${which} with one.`,
    arguments: (which: string) => `The model wants to change the arguments of a call in message ${which}.`,
    otherRole: " That changes the message's role.",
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
    arguments: (which: string) => `模型想要修改消息 ${which} 中某个调用的参数。`,
    otherRole: '这会更改消息的角色。',
    user: '它会把新文本当作你说的话。',
    assistant: '它会把新文本当作自己说的话。',
    quote: (text: string) => `新文本：“${text}”`,
  },
}

export type ToolIntent = { [N in 'edit' | 'delete' | 'replace']: InputOf<N> & { op: N } }['edit' | 'delete' | 'replace']

/** `role` is the one that the message has now. Another one rewrites all of it, whatever `part` is left to be. */
export function approvalReason(language: Language, intent: ToolIntent, role: Role | undefined): string {
  const words = WORDS[language]
  const which = intent.op === 'replace' ? `[${intent.start}]–[${intent.end}]` : `[${intent.seq ?? intent.messageId}]`
  if (intent.op === 'delete') return words.delete(which)
  const changesRole = intent.role !== undefined && role !== undefined && intent.role !== role
  const action = intent.op === 'replace' ? 'replace' : (intent.part ?? (changesRole ? 'all' : 'reply'))
  const reading = intent.role ? words[intent.role] : ''
  return words[action](which) + (changesRole ? words.otherRole : '') + reading + words.quote(intent.text)
}
