// DSH's types. The wheel has no .d.ts, but it describes itself to its model and its remote callers in TypeScript: a
// catalogue of services, events and types, and in each `typert.host.js` the types of that package's calls.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root, WHEEL } from '../harness/paths.ts'
import { PACKAGES } from './unpack.ts'

interface Declared {
  name: string
  declaration: string
}

interface Catalogue {
  SERVICE_API: { key: string; methods: { signature: string }[] }[]
  EVENT_API: { signature: string }[]
  TYPE_API: Declared[]
}

/** tsconfig.json maps each of DSH's packages to this file. */
const OUTPUT = join(root, '.cache', 'dsh.d.ts')

/** The names that the declarations use and do not declare. */
const PRELUDE = `import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type { ZodType } from 'zod'
declare const BRAND: unique symbol
declare const ScopedBrand: unique symbol
type SessionLogOffsetType = SessionLogOffset
type AttachmentIdType = AttachmentId`

function declaredByPackages(): Declared[] {
  const files = readdirSync(PACKAGES).map((name) => join(PACKAGES, name, 'lib', 'typert.host.js'))
  return files.filter(existsSync).flatMap((file) => {
    const found = readFileSync(file, 'utf8').matchAll(/"name": ".+",\s+"declaration": ".+"/g)
    return Array.from(found, ([fields]): Declared => JSON.parse(`{${fields}}`))
  })
}

/** Packages add members to each other's interfaces, and the catalogue cuts long types short: the fullest text wins. */
function fullest(all: Declared[]): string[] {
  const size = ({ declaration }: Declared): number => declaration.replace(/\s/g, '').length
  // The `ServerResponse` that the services mean is Node's.
  const whole = all.filter(({ name, declaration }) => name !== 'ServerResponse' && !declaration.includes('…truncated'))
  const bySize = whole.toSorted((one, other) => size(one) - size(other))
  return [...new Map(bySize.map(({ name, declaration }) => [name, declaration])).values()]
}

/** A method as an interface can state it. The catalogue has joined its lines, some of which ended a member. */
const asMember = ({ signature }: { signature: string }): string =>
  signature
    .replace(/^(@\w+(\([^)]*\))?\s+|abstract |async |override |\* ?)+/, '')
    .replace(/(?<=[\w>]) readonly /g, '; readonly ')

/** Each service has an interface of its own, such as `CtxSessions`, to which dsh/types.ts can add. */
const interfaceOf = (key: string): string => `Ctx${key.charAt(0).toUpperCase()}${key.slice(1)}`

function render({ SERVICE_API, EVENT_API, TYPE_API }: Catalogue): string {
  const services = SERVICE_API.map(({ key }) => `${key}: ${interfaceOf(key)}`)
  return [
    PRELUDE,
    ...fullest([...TYPE_API, ...declaredByPackages()]),
    ...SERVICE_API.map(
      ({ key, methods }) => `export interface ${interfaceOf(key)} {\n${methods.map(asMember).join('\n')}\n}`,
    ),
    `export interface Services {\n${services.join('\n')}\n}`,
    `export interface HostEvents {\n${EVENT_API.map(asMember).join('\n')}\n}`,
    "declare module '@deepseek-ai/cordis' {\ninterface Context extends Services {}\ninterface Events extends HostEvents {}\n}",
  ].join('\n')
}

export async function writeDeclarations(): Promise<void> {
  const recipe = createHash('sha256').update(readFileSync(import.meta.filename))
  const stamp = `// ${WHEEL.requirement} ${recipe.digest('hex')}\n`
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, 'utf8').startsWith(stamp)) return
  const catalogue = join(PACKAGES, 'dsh-tool-cordis', 'lib', 'types', 'api-catalog.js')
  writeFileSync(OUTPUT, stamp + render(await import(pathToFileURL(catalogue).href)))
}
