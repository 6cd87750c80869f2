import { expect, test } from 'vitest'
import { guard } from '../../api/http/guard.ts'
import { LaterHost } from './unsupported-host.fixture.ts'

const request = (headers, remoteAddress = '127.0.0.1') => ({ headers, socket: { remoteAddress } })

async function verdict(services: object, ...args) {
  const { ctx, host } = await new LaterHost().boot()
  for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
  return (await guard(host, request(...args)))?.code ?? 'passes'
}

test.for([
  ['no connection service', {}],
  ['a connection service without any check that the plugin knows', { connection: {} }],
  ['a login of another shape', { connection: { requestRejection() {} } }],
])('a host with %s is closed even to its own machine', async ([, services]) => {
  expect(await verdict(services, { host: 'localhost' })).toBe('login-unavailable')
})

test.for([
  ['login', { host: 'LOCALHOST:3080', origin: 'http://localhost:3080' }, '::1'],
  ['login', { host: '[::1]:3080' }, '::ffff:127.0.0.1'],
  ['login', { host: 'app.test:8080' }, '192.0.2.1'],
  ['foreign-host', { host: 'app.test:8081' }, '192.0.2.1'],
  ['foreign-host', {}, '127.0.0.1'],
  ['foreign-peer', { host: 'localhost' }, '192.0.2.1'],
  ['foreign-origin', { host: 'localhost:3080', origin: 'http://localhost:3081' }, '127.0.0.1'],
  ['foreign-origin', { host: 'localhost', origin: 'null' }, '127.0.0.1'],
  ['foreign-origin', { host: 'localhost', 'sec-fetch-site': 'cross-site' }, '127.0.0.1'],
])('a request that DSH forbids is explained as %s for %j from %s', async ([expected, headers, peer]) => {
  expect(
    await verdict(
      { connection: { trustedHosts: ['App.test:8080'], admit: () => ({ rejection: 403 }) } },
      headers,
      peer,
    ),
  ).toBe(expected)
})
