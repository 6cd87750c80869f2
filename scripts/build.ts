// Builds both halves into the folder given, or dist/. Run it from the package's root.
// It imports no other file of the project, so that `prepare` can strip its types and run it on Node 20.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { build, type Plugin, transform } from 'esbuild'

const outdir = process.argv[2] ?? 'dist'
const { name, dependencies } = JSON.parse(await readFile('package.json', 'utf8'))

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

await Promise.all([
  build({
    entryPoints: ['host.ts'],
    outfile: join(outdir, 'host.js'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node22',
    external: Object.keys(dependencies),
  }),
  build({
    entryPoints: ['client.ts'],
    outfile: join(outdir, 'client.js'),
    bundle: true,
    minify: true,
    format: 'cjs',
    target: 'es2022',
    charset: 'utf8',
    external: ['react', 'react-dom', '@deepseek-ai/*'],
    plugins: [cssAsText],
    // Classic JSX is shorter than the automatic runtime's, and the bundle has a size limit.
    tsconfigRaw: { compilerOptions: { jsx: 'react', jsxFactory: 'createElement', jsxFragmentFactory: 'Fragment' } },
    inject: ['./scripts/jsx.ts'],
    banner: { js: `window.__ModuleLoader__.load({id:"${name}",factory(require){"use strict";var module={exports:{}};` },
    footer: { js: 'return module.exports}})' },
  }),
])
