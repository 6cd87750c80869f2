import { readFileSync } from 'node:fs'

const OPERATOR = { id: 'operator' }
const fail = () => {
  throw new Error('The credential store is locked.')
}

/** What the connection service of each generation adds. A cookie stands for who is asking. */
const GENERATIONS = {
  none: {},
  cookie: { requestRejection: ({ headers }) => (headers.cookie === 'owner' ? undefined : 401) },
  operator: {
    operator: OPERATOR,
    admit: ({ headers }) => (headers.cookie === 'owner' ? { peer: OPERATOR } : { rejection: 401 }),
  },
  principals: {
    requestRejection: ({ headers }) => (headers.cookie ? undefined : 401),
    admit: ({ headers }) => (headers.cookie ? { peer: { principal: { kind: headers.cookie } } } : { rejection: 401 }),
  },
  'a peer of an unknown kind': { admit: () => ({ peer: { id: 'someone', role: 'owner' } }) },
  'a peer beside a rejection': { admit: () => ({ peer: { principal: { kind: 'owner' } }, rejection: 0 }) },
  'no answer': { admit: () => undefined },
  'a failed verification': { admit: () => ({ rejection: 503 }) },
  'a throw': { admit: fail },
  'a rejected promise': { requestRejection: async () => fail() },
  'a false rejection': { requestRejection: () => false },
  'a renamed check': { authorizeIndex: () => false },
}

export const inject = ['connection']

/** Gives the real connection service the login that the file `login` in DSH's home names. */
export function apply(ctx) {
  const connection = ctx.connection[Symbol.for('cordis.original')]
  const generation = () => GENERATIONS[readFileSync(ctx.get('dshHomePath')('login'), 'utf8')]
  for (const name of ['admit', 'requestRejection', 'authorizeIndex', 'operator']) {
    Object.defineProperty(connection, name, { get: () => generation()[name] })
  }
  ctx.on('connection/request', async (request, response, next) =>
    request.headers['x-locked'] ? void response.writeHead(423).end() : next(),
  )
}
