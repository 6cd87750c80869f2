import { z } from 'zod'
import type { FollowPreview, FollowState, StoppedWork } from '../../dsh/follow/contract.ts'
import type { Conversation } from '../../dsh/sessions/conversation.ts'
import { must, name, object } from '../../projection/index.ts'
import { asking } from '../command/index.ts'
import { reading } from '../http/routes.ts'
import { sessionInput } from '../input.ts'
import type { Companion } from '../request.ts'
import { Refusal, refuse } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import { stoppedText, worded } from './strings.ts'

const stopInput = object({ ids: z.array(name, must('list')).optional() })

/** What follows the head, as the front ends see it. */
export function followCompanion(service: Service): Companion {
  const { host } = service
  const { follower } = host

  async function stop(conversation: Conversation, ids?: string[], dryRun = false): Promise<StoppedWork | Refusal> {
    const parked = await follower.parked(conversation)
    const unknown = ids?.find((id) => !parked.some((work) => work.id === id))
    if (unknown !== undefined) return refuse('not-parked', unknown)
    const chosen = parked.filter(({ id, running }) => running && (ids?.includes(id) ?? true))
    if (dryRun || chosen.length === 0) return { stopped: chosen }
    const writer = await host.open(conversation.header.id)
    if (!writer) return refuse('unsupported-host', 'a way to load a session')
    return { stopped: await follower.stopParked(writer.agent, ids) }
  }

  return {
    state: async (conversation, language): Promise<FollowState> => ({
      followed: (await follower.differences(conversation)).map((difference) => worded(difference, language)),
      parked: await follower.parked(conversation),
    }),
    preview: async (conversation, { view }): Promise<FollowPreview> => ({
      jobs: await follower.leftBy(conversation, view.head),
    }),
    after: ({ agent }) => follower.reconcile(agent).then(() => undefined),
    post: {
      '/stop-parked': reading(
        service,
        z.intersection(sessionInput, stopInput),
        (conversation, { ids, dryRun, ifRevision }) => {
          const { revision } = conversation.projector.state
          if (ifRevision !== undefined && ifRevision !== revision) return refuse('stale-revision', ifRevision, revision)
          return stop(conversation, ids, dryRun)
        },
      ),
    },
    subcommands: [
      {
        name: 'stop-parked',
        words: [],
        run: asking(service, async (conversation, _input, language) => {
          const done = await stop(conversation)
          return done instanceof Refusal ? done : stoppedText(done.stopped, language)
        }),
      },
    ],
  }
}
