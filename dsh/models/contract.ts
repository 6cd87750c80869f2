import type { Route } from '../../projection/index.ts'

export interface ModelChoice extends Route {
  name: string
}
