import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { build } from 'vite'
import { covers, SUPPLIED } from './allowed.js'
import { checkScripts, findingsAmong } from './findings.js'
import { styleUses } from './style-uses.js'

/** @import { Plugin } from 'vite' */
/** @import { Finding } from './findings.js' */

/**
 * Builds a page in memory. Returns its style sheets, and what it and its workers keep of each file of a library.
 * @param {string} root
 */
async function bundle(root) {
  /** @type {{ file: string, code: string }[]} */
  const libraries = []
  /** @type {{ file: string, code: string }[]} */
  const styles = []
  /** @returns {Plugin} */
  const collector = () => ({
    name: 'collector',
    enforce: 'post',
    generateBundle(_, outputs) {
      for (const output of Object.values(outputs)) {
        if (output.type === 'asset') {
          if (output.fileName.endsWith('.css')) styles.push({ file: output.fileName, code: String(output.source) })
          continue
        }
        for (const [id, { code }] of Object.entries(output.modules)) {
          if (code && id.includes('/node_modules/'))
            libraries.push({ file: id.replace(/.*\/node_modules\//, ''), code })
        }
      }
    },
  })
  const options = { write: false, reportCompressedSize: false }
  await build({
    root,
    logLevel: 'error',
    plugins: [collector()],
    worker: { plugins: () => [collector()] },
    build: options,
  })
  return { libraries, styles }
}

/**
 * Checks what a build makes of a page: the code that it takes from libraries, and the style sheets once lowered.
 * @param {string} root
 * @returns {Promise<{ libraries: Finding[], styles: Finding[] }>}
 */
export async function checkBundle(root) {
  const { libraries, styles } = await bundle(root)
  const folder = mkdtempSync(join(tmpdir(), 'mazemates-libraries-'))
  try {
    for (const [index, { code }] of libraries.entries()) writeFileSync(join(folder, `${index}.mjs`), code)
    const compilerOptions = { allowJs: true, noResolve: true, noEmit: true, lib: ['ESNext', 'DOM'], types: [] }
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
    return {
      libraries: checkScripts(join(folder, 'tsconfig.json'))
        .flatMap(({ findings }) => findings)
        .map((finding) => ({ ...finding, file: libraries[Number(basename(finding.file, '.mjs'))].file })),
      styles: styles
        .flatMap(({ file, code }) => findingsAmong(file, styleUses(code)))
        .filter(({ feature }) => !covers(SUPPLIED, feature)),
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
