// Builds both halves and the types into the folder given, or dist/. With --check it writes nothing, and fails if that folder is stale.
// dist/ is committed, because pnpm runs no build for a git URL until the user has allowed that very commit by hand.
import { globSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { build, type Plugin, transform } from 'esbuild'
import manifest from '../package.json' with { type: 'json' }
import { buildTypes } from './build-types.ts'

const root = join(import.meta.dirname, '..')
const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true })
const outdir = resolve(positionals[0] ?? join(root, 'dist'))
const { name, dependencies } = manifest

/** The paths in the output's comments are the same wherever the clone and its packages are. */
const common = { absWorkingDir: root, preserveSymlinks: true, bundle: true, metafile: true, write: false } as const

/** These are 120 modules that every start needs, and DSH's loader takes over a millisecond to find each. */
const BUNDLED = ['zod', 'hono', '@hono/node-server']

/** DSH serves one script for each plugin and no stylesheet. */
const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: 'css', minify: true, sourcefile: path })
      return { contents: code, loader: 'text' }
    })
  },
}

/** What DSH's page provides. */
const PROVIDED = /^(react|react-dom|@deepseek-ai\/.*)$/

/** Left as externals, these are required once in each file and read as properties. As constants they minify to a letter. */
const providedOnce: Plugin = {
  name: 'provided-once',
  async setup(bundler) {
    const files = globSync(join(root, '{ui/**/*.{ts,tsx},scripts/jsx.ts}'))
    const source = (await Promise.all(files.map((file) => readFile(file, 'utf8')))).join('\n')
    bundler.onResolve({ filter: PROVIDED }, ({ path, namespace }) =>
      namespace === 'provided' ? { external: true } : { path, namespace: 'provided' },
    )
    bundler.onLoad({ filter: /./, namespace: 'provided' }, ({ path }) => {
      const lists = source.matchAll(new RegExp(`^(?:im|ex)port {([^}]*)} from '${path}'`, 'gm'))
      const names = [...lists].flatMap(([, list = '']) => list.split(',').map((one) => one.trim().split(' ')[0]))
      const values = new Set(names.filter((one) => one && one !== 'type').sort())
      return { contents: `export const { ${[...values]} } = require('${path}')` }
    })
  },
}

const [types, ...bundles] = await Promise.all([
  buildTypes(join(outdir, 'types')),
  build({
    ...common,
    entryPoints: { host: 'host.ts', worker: 'workspace/worker.ts', 'erase-worker': 'dsh/erase/worker.ts' },
    outdir,
    platform: 'node',
    format: 'esm',
    target: 'node22',
    external: Object.keys(dependencies).filter((dependency) => !BUNDLED.includes(dependency)),
  }),
  build({
    ...common,
    entryPoints: ['client.ts'],
    outfile: join(outdir, 'client.js'),
    minify: true,
    format: 'cjs',
    target: 'es2022',
    charset: 'utf8',
    plugins: [cssAsText, providedOnce],
    // Classic JSX is shorter than the automatic runtime's, and the bundle has a size limit.
    tsconfigRaw: { compilerOptions: { jsx: 'react', jsxFactory: 'createElement', jsxFragmentFactory: 'Fragment' } },
    inject: ['./scripts/jsx.ts'],
    banner: { js: `window.__ModuleLoader__.load({id:"${name}",factory(require){"use strict";var module={exports:{}};` },
    footer: { js: 'return module.exports}})' },
  }),
])

async function licenceOf(folder: string): Promise<string> {
  const file = (await readdir(join(root, folder))).find((name) => /^licen[cs]e/i.test(name))
  if (!file) throw new Error(`${folder} is bundled, and has no licence file.`)
  return `# ${relative('node_modules', folder)}\n\n${await readFile(join(root, folder, file), 'utf8')}`
}

const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))
const packages = new Set(inputs.flatMap((path) => /^node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []))
const licences = await Promise.all([...packages].sort().map(licenceOf))
const notice = { path: join(outdir, 'licences.txt'), text: licences.join('\n') }

if (!values.check) await rm(join(outdir, 'types'), { recursive: true, force: true })
for (const { path, text } of [...bundles.flatMap(({ outputFiles }) => outputFiles), notice, ...types]) {
  if (!values.check) {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text)
  } else if (text !== (await readFile(path, 'utf8').catch(() => undefined))) {
    console.error(
      `${basename(outdir)}/${relative(outdir, path)} is stale. Run \`npm run build\`, and commit the result.`,
    )
    process.exitCode = 1
  }
}
