/** Makes a value once for each object, and keeps it as long as that object lives. */
export function perOwner<Owner extends object, Value>(make: (owner: Owner) => Value): (owner: Owner) => Value {
  const known = new WeakMap<Owner, Value>()
  return (owner) => {
    if (!known.has(owner)) known.set(owner, make(owner))
    return known.get(owner) as Value
  }
}
