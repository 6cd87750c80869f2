/** Routes given to DSH's web server inherit none of its checks, even under `/api`. */
import type { IncomingMessage } from 'node:http'
import { BlockList, isIP } from 'node:net'
import { type Refusal, refuse } from '../sentences/index.ts'

const LOOPBACK = new BlockList()
LOOPBACK.addSubnet('127.0.0.0', 8)
LOOPBACK.addAddress('::1', 'ipv6')

function isLoopback(name: string): boolean {
  const address = name.replace(/^\[|\]$/g, '')
  const family = isIP(address)
  return family ? LOOPBACK.check(address, family === 6 ? 'ipv6' : 'ipv4') : name === 'localhost'
}

/** A trusted host without a port holds for every port. */
function isTrusted(url: URL, trusted: readonly string[]): boolean {
  const names = [url.hostname, `${url.hostname}:${url.port || 80}`]
  return trusted.some((entry) => names.includes(entry.toLowerCase()))
}

interface Gate {
  login(request: IncomingMessage): Promise<'owner' | 'unavailable' | 401 | 403>
  trustedHosts(): readonly string[]
}

export async function guard(host: Gate, request: IncomingMessage): Promise<Refusal | undefined> {
  // DSH's login includes its check of Host and Origin.
  const login = await host.login(request)
  if (login === 'owner') return undefined
  if (login === 'unavailable') return refuse('login-unavailable')
  // DSH does not say why it forbids a request.
  return (login === 403 && strangeness(host, request)) || refuse('login', login)
}

function strangeness(host: Gate, { headers, socket }: IncomingMessage): Refusal | undefined {
  const url = URL.parse(`http://${headers.host ?? ''}`)
  if (!url) return refuse('foreign-host')
  if (isLoopback(url.hostname)) {
    if (!isLoopback(socket.remoteAddress ?? '')) return refuse('foreign-peer')
  } else if (!isTrusted(url, host.trustedHosts())) return refuse('foreign-host')
  const foreign = headers.origin !== undefined && URL.parse(headers.origin)?.host !== url.host
  return foreign || headers['sec-fetch-site'] === 'cross-site' ? refuse('foreign-origin') : undefined
}
