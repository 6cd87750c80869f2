import type { Patches } from './patches.ts'
import type { PreStep } from './pre-step.ts'
import type { Conversations } from './sessions/conversations.ts'

/** What a module needs to hook itself into DSH. */
export interface Wiring {
  conversations: Conversations
  patches: Patches
  preStep: PreStep
}
