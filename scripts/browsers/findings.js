import { relative } from 'node:path'
import { API } from 'typescript/sync'
import { covers, HARMLESS } from './allowed.js'
import { browsersWithout } from './compat-data.js'
import { scriptUses } from './script-uses.js'

/** @import { Use } from './compat-data.js' */

/**
 * A use of something that some of the oldest supported browsers lack.
 * @typedef {{ file: string, line: number, feature: string, browsers: string[] }} Finding
 */

/**
 * @param {string} file
 * @param {Use[]} uses
 * @returns {Finding[]}
 */
export function findingsAmong(file, uses) {
  return uses
    .filter(({ feature }) => !covers(HARMLESS, feature))
    .map(({ feature, line, spellings }) => ({ file, line, feature, browsers: browsersWithout(feature, spellings) }))
    .filter(({ browsers }) => browsers.length > 0)
}

/**
 * The findings in each script of a TypeScript project, and in all that they import but libraries.
 * @param {string} tsconfig
 */
export function checkScripts(tsconfig) {
  const api = new API()
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects()
    return program.getSourceFileNames().flatMap((file) => {
      const source = !/\/node_modules\/|\.d\.ts$|\.json$/.test(file) && program.getSourceFile(file)
      return source ? { file, findings: findingsAmong(file, scriptUses(source, checker)) } : []
    })
  } finally {
    api.close()
  }
}

/** @param {Finding} finding */
export function describeFinding({ file, line, feature, browsers }) {
  return `${relative('', file)}:${line}: ${feature} is missing from ${browsers.join(', ')}.`
}
