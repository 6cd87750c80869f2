import type { TestProject } from 'vitest/node'
import { installTemplate } from '../../scripts/harness/install.ts'

declare module 'vitest' {
  interface ProvidedContext {
    /** A DSH home with this run's tarball installed in its web profile. */
    template: string
    tarball: string
  }
}

export default async function setup(project: TestProject) {
  const { home, tarball, remove } = await installTemplate()
  project.provide('template', home)
  project.provide('tarball', tarball)
  return remove
}
