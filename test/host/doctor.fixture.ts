export const inject = ['sessions']

/** Makes DSH hand out sessions that take no new properties. */
export function apply(ctx) {
  const store = ctx.sessions[Symbol.for('cordis.original')]
  const { prepare } = store
  store.prepare = function (...args) {
    return Object.preventExtensions(prepare.apply(this, args))
  }
}
