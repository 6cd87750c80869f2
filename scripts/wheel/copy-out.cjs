// Preloaded into the wheel's executable, whose packed files only its own `node:fs` can read. It ends before DSH starts.
const fs = require('node:fs')
const { join } = require('node:path')

/**
 * `cpSync` and `copyFileSync` do not see packed files.
 * @param {string} from
 * @param {string} to
 */
function copy(from, to) {
  fs.mkdirSync(to, { recursive: true })
  for (const name of fs.readdirSync(from)) {
    const path = join(from, name)
    if (fs.statSync(path).isDirectory()) copy(path, join(to, name))
    else if (/\.([cm]?js|json|yml)$/.test(name)) fs.writeFileSync(join(to, name), fs.readFileSync(path))
  }
}

// The executable patches `fs` for its packed files after the preloads have run.
setImmediate(() => {
  copy('/snapshot/node/node_modules/@deepseek-ai', String(process.env.DSH_UNPACK_TO))
  process.exit(0)
})
