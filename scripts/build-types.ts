import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root, tscBin } from './harness/paths.ts'
import { runNode } from './harness/run.ts'

const ENTRY = 'api/plugins/types.ts'
const OPTIONS = [
  ['--ignoreConfig', '--noCheck', '--strict', '--declaration', '--emitDeclarationOnly'],
  ['--module', 'preserve', '--target', 'es2024', '--types', 'node', '--rootDir', '.'],
].flat()

/** The declarations of `ctx.retcon`, as the files that `outdir` is to hold. */
export async function buildTypes(outdir: string): Promise<{ path: string; text: string }[]> {
  const folder = await mkdtemp(join(tmpdir(), 'retcon-types-'))
  try {
    await runNode([tscBin, ENTRY, ...OPTIONS, '--outDir', folder], { cwd: root })
    const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.d.ts'))
    return await Promise.all(
      names.map(async (name) => ({ path: join(outdir, name), text: await readFile(join(folder, name), 'utf8') })),
    )
  } finally {
    await rm(folder, { recursive: true })
  }
}
