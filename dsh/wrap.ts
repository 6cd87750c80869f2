type Method = (...args: never[]) => unknown

/**
 * Wraps a method on one object, and returns what unwraps it. Another plugin may have wrapped the wrapper by then.
 * It cannot be taken out of that chain, so it stays and passes calls through.
 */
export function wrap<T extends object, K extends keyof T>(
  service: T,
  name: K,
  around: (native: T[K], ...args: T[K] extends (...args: infer A) => unknown ? A : never) => unknown,
): () => void {
  // Cordis hands out a service behind a proxy that binds it to the caller.
  const target = (Reflect.get(service, Symbol.for('cordis.original')) ?? service) as T
  const native = target[name] as Method
  const before = Object.getOwnPropertyDescriptor(target, name)
  let active = true
  function wrapper(this: T, ...args: never[]): unknown {
    return active ? (around as Method)(native.bind(this) as never, ...args) : native.apply(this, args)
  }
  Object.defineProperty(target, name, { value: wrapper, configurable: true, writable: true })
  return () => {
    active = false
    if (target[name] !== wrapper) return
    if (before) Object.defineProperty(target, name, before)
    else Reflect.deleteProperty(target, name)
  }
}
