import { spawnSync } from 'node:child_process'
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { writeFiles } from '../../scripts/harness/files.ts'
import { root } from '../../scripts/harness/paths.ts'

const value = (source) => `import { x } from '${source}'`
const type = (source) => `import type { X } from '${source}'`

const ALLOWED = [
  ['projection/x.ts', value('./ops/fold.ts')],
  ['projection/log/x.ts', value('zod')],
  ['projection/state/x.ts', value('immer')],
  ['projection/state/x.ts', value('../log/message.ts')],
  ['projection/ops/x.ts', value('../state/session.ts')],
  ['projection/compose/x.ts', value('../state/session.ts')],
  ['projection/views/x.ts', value('../compose/order.ts')],
  ['dsh/sessions/x.ts', value('../sources.ts')],
  ['dsh/files/x.ts', value('../../workspace/store.ts')],
  ['dsh/x.ts', value('../projection/index.ts')],
  ['dsh/x.ts', value('node:fs/promises')],
  ['dsh/x.ts', type('@deepseek-ai/dsh-session')],
  ['api/x.ts', value('../dsh/session.ts')],
  ['api/files/x.ts', value('../../projection/index.ts')],
  ['api/contract.ts', type('../dsh/follow/contract.ts')],
  ['api/http/x.ts', value('hono')],
  ['api/http/x.ts', value('../service.ts')],
  ['api/command/x.ts', type('../files/contract.ts')],
  ['ui/core/x.ts', value('@deepseek-ai/dsh-client-ui-primitives')],
  ['ui/chat/x.ts', value('../core/store.ts')],
  ['ui/chat/x.ts', type('../../api/contract.ts')],
  ['ui/chat/x.ts', value('../dsh/page.ts')],
  ['host.ts', value('./api/service.ts')],
  ['client.ts', value('./ui/store.ts')],
]

const REFUSED = [
  ['projection/log/x.ts', type('../state/session.ts')],
  ['projection/state/x.ts', type('../ops/operation.ts')],
  ['projection/ops/x.ts', type('../compose/order.ts')],
  ['projection/compose/x.ts', type('../ops/operation.ts')],
  ['projection/views/x.ts', type('../projector.ts')],
  ['workspace/x.ts', type('../projection/projector.ts')],
  ['dsh/sessions/x.ts', type('../../api/contract.ts')],
  ['projection/log/a.ts', type('./b.ts')],
  ['projection/log/b.ts', type('./a.ts')],
  ['projection/x.ts', value('node:fs')],
  ['projection/x.ts', type('@deepseek-ai/dsh-session')],
  ['projection/x.ts', type('../api/contract.ts')],
  ['projection/x.ts', 'export const body = document.body'],
  ['dsh/x.ts', type('../api/contract.ts')],
  ['dsh/x.ts', value('../ui/store.ts')],
  ['dsh/x.ts', value('@deepseek-ai/dsh-session')],
  ['dsh/x.ts', "export { x } from '@deepseek-ai/dsh-session'"],
  ['api/x.ts', value('../ui/store.ts')],
  ['api/x.ts', value('../host.ts')],
  ['api/contract.ts', type('../dsh/host.ts')],
  ['dsh/follow/contract.ts', type('../types.ts')],
  ['dsh/x.ts', type('../projection/state/session.ts')],
  ['api/x.ts', type('../projection/projector.ts')],
  ['api/x.ts', type('./http/app.ts')],
  ['api/files/x.ts', type('../command/parse.ts')],
  ['api/http/x.ts', value('../write.ts')],
  ['api/http/x.ts', type('../../dsh/host.ts')],
  ['api/http/x.ts', value('../command/parse.ts')],
  ['api/tools/x.ts', value('../../projection/index.ts')],
  ['api/x.ts', type('@deepseek-ai/dsh-session')],
  ['ui/core/x.ts', type('../../projection/index.ts')],
  ['ui/core/x.ts', value('node:fs')],
  ['ui/core/x.ts', value('../chat/layout.ts')],
  ['ui/dsh/x.ts', value('../core/store.ts')],
  ['ui/chat/x.ts', value('../history/points.ts')],
  ['ui/chat/x.tsx', value('../../api/contract.ts')],
  ['ui/chat/x.ts', type('../../dsh/session.ts')],
  ['ui/chat/x.tsx', value('@deepseek-ai/dsh-client-runtime/client')],
  ['host.ts', value('./ui/store.ts')],
  ['host.ts', value('@deepseek-ai/cordis')],
  ['client.ts', value('./api/service.ts')],
]

/** The cases that the linter reported. The cases of one file are its lines. */
const reported = new Set()

beforeAll(async () => {
  const folder = await mkdtemp(join(tmpdir(), 'retcon-rooms-'))
  const cases = Object.groupBy([...ALLOWED, ...REFUSED], ([path]) => path)
  for (const [path, lines] of Object.entries(cases)) {
    await writeFiles(folder, { [path]: lines.map(([, line]) => line).join('\n') })
  }
  for (const path of ['biome.json', '.gitignore', 'scripts/lint']) {
    await cp(join(root, path), join(folder, path), { recursive: true })
  }
  const biome = join(root, 'node_modules', '@biomejs', 'biome', 'bin', 'biome')
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=json'], { cwd: folder, encoding: 'utf8' })
  await rm(folder, { recursive: true })
  for (const { category, location } of JSON.parse(stdout).diagnostics) {
    if (!/^plugin|noRestricted|noImportCycles/.test(category)) continue
    reported.add(String(cases[location.path.replaceAll('\\', '/')][location.start.line - 1]))
  }
})

test.each(ALLOWED)('the linter lets %s say: %s', (...line) => expect(reported).not.toContain(String(line)))

test.each(REFUSED)('the linter does not let %s say: %s', (...line) => expect(reported).toContain(String(line)))
