// Mends three packaging faults of the 0.2.1-rc.2 wheel, which npm's and the desktop's builds are not known to have.
// It is preloaded through NODE_OPTIONS, and changes where three files are found and none of DSH's code.
const fs = require('node:fs')
const { registerHooks, syncBuiltinESMExports } = require('node:module')
const { basename, dirname, join } = require('node:path')
const threads = require('node:worker_threads')

// The agent's shell inherits the variable, and its Node programs must not get this file.
delete process.env.NODE_OPTIONS

// The workspace controller cannot resolve this package, so the web page has no workspaces.
const NAME = '@deepseek-ai/dsh-host-directory-picker'
const url = `file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${NAME}-browse/node_modules/${NAME}/lib/index.js`
registerHooks({
  resolve: (name, context, next) =>
    name === NAME ? { url, format: 'module', shortCircuit: true } : next(name, context),
})

// The executable starts a packed worker from a path but not from a URL, so no old session can be migrated.
threads.Worker = new Proxy(threads.Worker, {
  construct: (Worker, [entry, options]) =>
    entry instanceof URL && entry.pathname.startsWith('/snapshot/')
      ? new threads.Worker(entry.pathname, options)
      : new Worker(entry, options),
})
syncBuiltinESMExports()

// Before it loads the addon that locks a session, the executable copies and hashes the 100 MB around it, at every start.
const { dlopen } = process
const loadAddon = require.extensions['.node']
require.extensions['.node'] = (module, path) => {
  if (!path.includes('node-addon-system-')) return loadAddon?.(module, path)
  const copy = join(dirname(process.execPath), basename(path))
  if (!fs.existsSync(copy)) {
    fs.writeFileSync(`${copy}.${process.pid}`, fs.readFileSync(path))
    fs.renameSync(`${copy}.${process.pid}`, copy)
  }
  dlopen(module, copy)
}
