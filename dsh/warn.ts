/** On standard error. No profile of DSH prints what goes to `ctx.logger`. */
export function warn(message: string): void {
  console.warn(message)
}
