import { offerCommand } from './api/command/index.ts'
import { Settings } from './api/config.ts'
import { Diagnostics } from './api/diagnostics.ts'
import { Files } from './api/files/files.ts'
import { listenerFor } from './api/http/app.ts'
import { contextSurgeryApi } from './api/http/context-surgery.ts'
import { guard } from './api/http/guard.ts'
import { retconApi } from './api/http/retcon.ts'
import { timeWeaverApi } from './api/http/time-weaver.ts'
import { retconOf } from './api/plugins/index.ts'
import { explain, languageOfMachine } from './api/sentences/index.ts'
import { Service } from './api/service.ts'
import { offerTools } from './api/tools/index.ts'
import { folderIn } from './dsh/about.ts'
import { Eraser } from './dsh/erase/eraser.ts'
import { Restores } from './dsh/files/restores.ts'
import { WorkspaceFiles } from './dsh/files/workspace-files.ts'
import { isOldHost, standDown } from './dsh/gate.ts'
import { Host } from './dsh/host.ts'
import type { Context } from './dsh/types.ts'
import { warn } from './dsh/warn.ts'

export const name: string = 'dsh-retcon'
export const inject: string[] = ['sessions']

export function apply(ctx: Context): void {
  if (isOldHost(ctx)) standDown(ctx, (obstacle) => explain(obstacle, languageOfMachine()))
  else start(ctx)
}

function start(ctx: Context): void {
  const host = new Host(ctx)
  const folder = folderIn(ctx)
  const diagnostics = new Diagnostics(folder, warn)
  const settings = new Settings(folder)
  ctx.effect(() => settings.follow((refusal) => diagnostics.unreadable(refusal)))
  const workspaces = new WorkspaceFiles(ctx, () => settings.forFiles())
  const files = new Files(workspaces, new Restores(ctx, host, workspaces), settings)
  const eraser = new Eraser(ctx, host, workspaces)
  const service = new Service({ host, files, eraser, settings, diagnostics })
  host.failClosed((obstacle) => explain(obstacle, service.language.current()))

  const { frontEnds } = host
  frontEnds.service('retcon', retconOf(service))
  for (const api of [retconApi(service), timeWeaverApi(service), contextSurgeryApi(service)]) {
    frontEnds.route(
      api.prefix,
      listenerFor(service, api, (request) => guard(host, request)),
    )
  }
  for (const command of ['retcon', 'context']) offerCommand(service, frontEnds, command)
  offerTools(service, frontEnds)
}
