/**
 * Extended attributes, of which Linux's ACL is one. They belong to a file and not to its name, so a draft that takes a
 * file's place has to be given them. Node has no call for that.
 */
import { createRequire } from 'node:module'
import type { Attributes } from './content.ts'

type Library = typeof import('@napi-rs/xattr')

const ACL = 'system.posix_acl_access'

/** These vouch for the bytes, so other bytes must not get them. */
const OF_THE_BYTES = /^security\.(capability|ima|evm)$/

/** Labels that the system gives each new file by itself. */
const OF_THE_SYSTEM = /^(security|trusted)\.|^com\.apple\.provenance$/

/** What Linux lets a file's owner set. Any other name may be refused, and is then left to the system. */
const OF_THE_OWNER = /^(user|system)\./

/** Of one value in the journal. It is Linux's limit, which only a resource fork on macOS can pass. */
const RECORDED_BYTES = 65_536

let loaded: Library | null | undefined

/** Null where it has no build, as on Windows. */
function library(): Library | null {
  try {
    if (loaded === undefined) loaded = createRequire(import.meta.url)('@napi-rs/xattr') as Library
  } catch {
    loaded = null
  }
  return loaded
}

/** None on a file system that keeps none. */
function read(absolute: string, except: RegExp, maxBytes = Infinity): Attributes | undefined {
  try {
    const entries = (library()?.listAttributesSync(absolute) ?? []).flatMap((name) => {
      const value = except.test(name) ? undefined : library()?.getAttributeSync(absolute, name)
      return value && value.length <= maxBytes ? [[name, value.toString('hex')]] : []
    })
    return entries.length > 0 ? Object.fromEntries(entries) : undefined
  } catch {
    return undefined
  }
}

/** The part of a file's or folder's content that is its attributes. */
export function recordAttributes(absolute: string): { attributes: Attributes } | undefined {
  const attributes = read(absolute, OF_THE_SYSTEM, RECORDED_BYTES)
  return attributes && { attributes }
}

/** Gives what a restore has made the recorded attributes, and over them those of the file that it will replace. */
export function giveAttributes(made: string, recorded: Attributes | undefined, replaced?: string): void {
  const wanted: Attributes = { ...recorded, ...(replaced && read(replaced, OF_THE_BYTES)) }
  // Its folder may have handed it an ACL.
  const inherited = read(made, OF_THE_SYSTEM) ?? {}
  const names = Object.keys({ ...inherited, ...wanted }).filter((name) => wanted[name] !== inherited[name])
  // The ACL comes last, since it can take away the right to write the others.
  for (const name of names.sort((a, b) => Number(a === ACL) - Number(b === ACL))) {
    const value = wanted[name]
    try {
      if (value === undefined) library()?.removeAttributeSync(made, name)
      else library()?.setAttributeSync(made, name, Buffer.from(value, 'hex'))
    } catch (cause) {
      if (OF_THE_OWNER.test(name)) throw Object.assign(new Error(`${name} cannot be set`, { cause }), { code: name })
    }
  }
}
