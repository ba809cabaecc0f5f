import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { node, root } from './process.js'

/** Writes dist/types. The workspaces don't exist in an installed package, so imports of them become relative. */
export async function buildDeclarations() {
  await node(['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'])
  const folder = join(root, 'dist/types')
  for (const file of await readdir(folder, { recursive: true })) {
    if (!file.endsWith('.d.ts')) continue
    const up = '../'.repeat(file.split(sep).length - 1)
    const text = await readFile(join(folder, file), 'utf8')
    const linked = text
      .replace(/(['"])@mazemates\/(\w+)\/([\w/-]+)\1/g, `'${up}$2/src/$3.js'`)
      .replace(/(['"])(\.[\w./-]+)\.ts\1/g, "'$2.js'")
    await writeFile(join(folder, file), linked)
  }
}
