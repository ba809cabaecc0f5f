import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { covers, LOWERED, SUPPLIED } from './allowed.js'
import { checkScripts, describeFinding, findingsAmong } from './findings.js'
import { markupUses, styleUses } from './style-uses.js'

/** @import { Finding } from './findings.js' */

const NOTE = /^\s*(\/\/|\{?\/\*|<!--) newer-browsers: \S/

/**
 * The lines that each `newer-browsers:` comment covers: the next one, and those indented under that.
 * @param {string} text
 */
function notesIn(text) {
  const lines = text.split(/\r?\n/)
  return lines.flatMap((line, index) => {
    if (!NOTE.test(line)) return []
    const end = lines.findIndex((later, at) => at > index + 1 && later && later.search(/\S/) <= line.search(/\S/))
    return { line: index + 1, lastLine: end < 0 ? lines.length : end }
  })
}

/** @param {string} file A style sheet, a page or an SVG. */
function checkStyles(file) {
  const text = readFileSync(file, 'utf8')
  if (!file.endsWith('.css')) return { file, findings: findingsAmong(file, markupUses(text)) }
  const uses = styleUses(text).filter(({ feature }) => !covers([...LOWERED, ...SUPPLIED], feature))
  // The build adds prefixes.
  const prefixed = uses.map((use) => ({ ...use, spellings: ['-webkit-', '-moz-'] }))
  return { file, findings: findingsAmong(file, prefixed) }
}

/**
 * Checks the scripts, style sheets and markup of a page.
 * @param {string} folder It has a tsconfig.json.
 * @returns {{ problems: string[], excused: Finding[] }}
 */
export function checkSources(folder) {
  const styled = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(css|html|svg)$/.test(file) && !/node_modules|fixtures/.test(file))
    .map((file) => checkStyles(join(folder, file)))
  /** @type {ReturnType<typeof checkSources>} */
  const result = { problems: [], excused: [] }
  for (const { file, findings } of [...checkScripts(join(folder, 'tsconfig.json')), ...styled]) {
    const open = new Set(findings)
    for (const note of notesIn(readFileSync(file, 'utf8'))) {
      const covered = findings.filter(({ line }) => line > note.line && line <= note.lastLine)
      if (covered.length === 0)
        result.problems.push(`${relative('', file)}:${note.line}: this comment excuses nothing.`)
      for (const finding of covered) open.delete(finding)
      result.excused.push(...covered)
    }
    result.problems.push(...[...open].map(describeFinding))
  }
  return result
}
