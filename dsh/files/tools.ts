/** What DSH's tools can do to files, by their names. A tool that is not known may write anywhere. */
import * as z from 'zod'
import { isFileTool } from '../../projection/index.ts'

const namesIn = (text: string): Set<string> => new Set(text.split(/\s+/))

const HARMLESS = namesIn(`read read_image glob grep lsp web_fetch web_search skill present todo_write ask_user_question
  exit_plan_mode create_goal get_goal update_goal job_list job_output job_kill terminal_list terminal_read
  working_directory report
  structured_output wait_agent interrupt_agent list_agents list_subagent_models
  team_task_create team_task_get team_task_list team_task_update
  schedule_create schedule_delete schedule_list schedule_update
  session_search session_trace session_event_read session_event_search session_event_trace
  list_mcp_resources list_mcp_resource_templates read_mcp_resource
  cordis_inspect_list cordis_inspect_query cordis_inspect_self`)

/** These write only through agents in this process, whose own calls are captured. */
const DELEGATING = namesIn('subagent subagent_fork workflow ralph send_message spawn_teammate')

export const mayWrite = (tool: string): boolean => !HARMLESS.has(tool)

export const isCommand = (tool: string): boolean => mayWrite(tool) && !DELEGATING.has(tool) && !isFileTool(tool)

const SHELLS = namesIn('bash pwsh')

const shellInput = z.object({
  command: z.string(),
  workdir: z.string().nullish(),
  run_in_background: z.boolean().nullish(),
})

/** Undefined for any tool but a shell. */
export const commandLineOf = (tool: string, input: unknown): z.output<typeof shellInput> | undefined =>
  SHELLS.has(tool) ? shellInput.safeParse(input).data : undefined

const jobResult = z.object({ value: z.object({ jobId: z.string() }) })

/** The job in which a command goes on after its call: it was started in the background, or moved there on a time-out. */
export const jobOf = (result: unknown): string | undefined => jobResult.safeParse(result).data?.value.jobId

/** Providers reuse call ids. The id of the step makes one unique, and forks and migrations keep both. */
export const callKey = (stepId: string, callId: string): string => `${stepId} ${callId}`
