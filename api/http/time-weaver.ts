/** The routes of dsh-time-weaver, so that its users' scripts keep working. */
import type { WriteName } from '../contract.ts'
import { contentInput, parse, sessionOf } from '../input.ts'
import { Refusal } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import type { Api, HttpHandler } from './app.ts'

export function timeWeaverApi(service: Service): Api {
  const performing =
    (op: WriteName): HttpHandler =>
    async (input, caller) => {
      const done = await service.perform(op, input, caller)
      // Its scripts cancel without asking whether a rewind is pending.
      if (done instanceof Refusal) return done.code === 'nothing-to-cancel' ? {} : done
      const { answer, operation, seq, recordSeq } = done
      const common = { revision: answer.revision, preview: answer.preview }
      if (op === 'mark') return { ...common, targetSeq: seq, markSeq: recordSeq }
      const message = await service.read('weaverMessage', { ...sessionOf(input), seq }, caller)
      if (message instanceof Refusal) return common
      const about = { ...common, seq, turn: message.turn, originalText: message.originalText }
      if (operation?.op === 'edit') return { ...about, content: operation.text }
      if (operation?.op === 'retract') return { ...about, placeholder: operation.placeholder }
      return { ...about, started: !answer.preview }
    }
  return {
    prefix: '/api/time-weaver',
    get: {
      message: (input, caller) => service.read('weaverMessage', input, caller),
      state: (input, caller) => service.read('weaverState', input, caller),
      image: (input, caller) => service.read('image', input, caller),
      config: (input, caller) => service.read('config', input, caller),
    },
    post: {
      mark: performing('mark'),
      cancel: performing('cancel'),
      retract: performing('retract'),
      regenerate: performing('regenerate'),
      async edit(input, ...call) {
        const parsed = parse(contentInput, input)
        return parsed instanceof Refusal ? parsed : performing('edit')({ ...parsed, text: parsed.content }, ...call)
      },
      config: (input, caller) => service.write('config', input, caller),
      diag: (input, caller) => service.write('diag', input, caller),
    },
  }
}
