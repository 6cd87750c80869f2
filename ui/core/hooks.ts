import type { Hook } from '../../api/contract.ts'
import { Cell } from './cell.ts'
import { post } from './http.ts'

/** Which hooks into DSH's page were found. The host keeps the list for `/retcon doctor`. */
export class Hooks {
  readonly missing = new Cell<string[]>([])
  private readonly found = new Map<string, boolean>()
  private queued = false

  report(name: string, found: boolean): void {
    if (this.found.get(name) === found) return
    this.found.set(name, found)
    if (this.queued) return
    this.queued = true
    // One post for a whole boot, and safe to call while React renders.
    queueMicrotask(() => {
      this.queued = false
      const hooks: Hook[] = [...this.found].map(([name, found]) => ({ name, found }))
      this.missing.set(hooks.filter((hook) => !hook.found).map((hook) => hook.name))
      void post('diag', { event: 'boot', hooks })
    })
  }

  /** A throw that reached DSH would replace the whole app with an error page. */
  attempt<T>(name: string, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      console.error(`dsh-retcon: ${name}`, error)
      this.report(name, false)
    }
  }
}
