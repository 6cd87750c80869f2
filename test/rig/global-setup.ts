import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestProject } from 'vitest/node'
import { installPlugin } from '../../scripts/harness/install.ts'

declare module 'vitest' {
  interface ProvidedContext {
    /** A DSH home with this run's tarball installed in its web profile. */
    template: string
    tarball: string
  }
}

export default async function setup(project: TestProject) {
  const template = await mkdtemp(join(tmpdir(), 'retcon-run-'))
  const remove = () => rm(template, { recursive: true, force: true })
  const tarball = await installPlugin(template).catch(async (error) => {
    await remove()
    throw error
  })
  project.provide('template', template)
  project.provide('tarball', tarball)
  return remove
}
