/** What serves curating a conversation and does not change it: find, export, a draft and a clean copy. */
import type { z } from 'zod'
import type { Conversation } from '../dsh/sessions/conversation.ts'
import {
  choice,
  draftPrompt,
  type Found,
  find,
  flag,
  gistOf,
  labelOf,
  loosePatternOf,
  needle,
  object,
  parse,
  patternOf,
  planningOf,
  searchable,
  whole,
} from '../projection/index.ts'
import { asking } from './command/index.ts'
import type { Language } from './contract.ts'
import { exportInput, exportOf } from './export/index.ts'
import type { Call } from './http/route.ts'
import { reading } from './http/routes.ts'
import type { Companion, Errand } from './request.ts'
import { Refusal, refuse, SENTENCES } from './sentences/index.ts'
import type { Service } from './service.ts'

const TITLE_LENGTH = 40

const draftInput = object({
  start: whole.optional(),
  end: whole.optional(),
  purpose: choice('summary', 'lesson').default('summary'),
})
const findInput = object({ text: needle, matchCase: flag.optional(), loose: flag.optional() })

function found({ projector: { view } }: Conversation, { text, matchCase, loose }: z.output<typeof findInput>): Found {
  if (!loose) return find(view, patternOf(text, matchCase))
  const standing = view.state.surface.order.filter(({ kind }) => kind === 'standing')
  return find(view, loosePatternOf(text), [...standing, ...searchable(view)])
}

export function curating(service: Service): Companion {
  const { host } = service
  const exported = ({ projector }: Conversation, input: z.output<typeof exportInput>): ReturnType<typeof exportOf> =>
    exportOf(projector.view, input, (attachment) => host.readImage(attachment))

  async function drafted(
    conversation: Conversation,
    input: z.output<typeof draftInput>,
    call?: Call,
  ): Promise<{ text: string } | Refusal> {
    const budget = service.budgetOf(conversation)
    const prompt = draftPrompt(planningOf(conversation.projector, budget), input)
    if (prompt instanceof Refusal) return prompt
    const tokens = budget.price([prompt])
    if (budget.window && tokens > budget.window) return refuse('text-too-large', tokens, budget.window)
    const answer = await host.ask(conversation, prompt, call?.signal)
    return 'error' in answer ? refuse('draft-failed', answer.error) : answer
  }

  /** Its title is made of the first prompt as that now reads: the old title may quote the original. */
  async function copied(conversation: Conversation): Promise<{ sessionId: string } | Refusal> {
    if (host.isRunning(conversation.header.id) && conversation.projector.state.turns.current.endSeq === Infinity)
      return refuse('copy-while-running')
    const first = conversation.projector.lines.find((line) => ['prompt', 'reply', 'summary'].includes(labelOf(line)))
    if (!first) return refuse('nothing-to-copy')
    const sessionId = await host.copy(conversation, gistOf(first, TITLE_LENGTH))
    return sessionId ? { sessionId } : refuse('unsupported-host', 'agents.create')
  }

  /** A subcommand that words what a route answers. */
  const telling = <Input, Answer>(
    schema: z.ZodType<Input>,
    answer: (conversation: Conversation, input: Input) => Answer | Refusal | Promise<Answer | Refusal>,
    words: (answer: Answer, language: Language) => string,
  ): Errand['run'] =>
    asking(service, async (conversation, given, language) => {
      const input = parse(schema, given)
      const answered = input instanceof Refusal ? input : await answer(conversation, input)
      return answered instanceof Refusal ? answered : words(answered, language)
    })

  return {
    get: {
      '/find': reading(service, findInput, found),
      '/export': reading(service, exportInput, exported),
    },
    post: {
      '/draft': reading(service, draftInput, drafted),
      '/copy': reading(service, object({}), copied),
    },
    subcommands: [
      {
        name: 'draft',
        words: ['start', 'end', 'purpose?'],
        run: telling(draftInput, drafted, ({ text }) => text),
      },
      {
        name: 'copy',
        words: [],
        run: telling(object({}), copied, ({ sessionId }, language) => SENTENCES[language].command.copied(sessionId)),
      },
      {
        name: 'find',
        words: ['…text'],
        // A command's answer goes into the log, so it does not quote what may be a secret.
        run: telling(findInput, found, ({ total, matches }, language) => {
          const seqs = [...new Set(matches.map(({ seq }) => `[${seq}]`))].join(' ')
          return (SENTENCES[language].command.found(total) + seqs).trimEnd()
        }),
      },
      // A command's answer goes into the log, so its pictures are only named.
      {
        name: 'export',
        words: ['format?'],
        fixed: { pictures: false },
        run: telling(exportInput, exported, ({ text }) => text),
      },
      {
        name: 'export-prose',
        words: ['format?'],
        fixed: { pictures: false, prose: true },
        run: telling(exportInput, exported, ({ text }) => text),
      },
    ],
  }
}
