import { cellCount, type ImportRefusal, type Reading, refuseLine } from '../reading.ts'
import { cellsOf, locate, readCells, refuseIfTooBigAt } from './cells.ts'
import { type Roles, rolesOf } from './conventions.ts'
import { withHeader } from './header.ts'
import type { Line } from './lines.ts'

const HEADER_LINE = /^(type|height|width)\s+(\S+)$/i
// Ground (G) and swamp (S) are floor here, not ends.
const TERRAIN = rolesOf({ wall: '@OTWotw', floor: '.GSgs' })

function findMapLine(lines: readonly Line[]): number {
  return lines.findIndex(
    ({ text }, index) => index > 0 && /^map$/i.test(text.trim()) && HEADER_LINE.test(lines[index - 1].text.trim()),
  )
}

/** The Moving AI Lab's benchmark maps: a header that gives the size, then the rows. They mark no ends. Null for any other file. */
export function readMovingAi(allLines: readonly Line[], chosen: Roles): Reading | ImportRefusal | null {
  const lines = allLines.map(({ number, text }) => ({ number, text: text.trim() })).filter(({ text }) => text !== '')
  const mapAt = findMapLine(lines)
  if (mapAt < 0) return null
  const above = lines.slice(0, mapAt)
  const size = { width: 0, height: 0 }
  for (const side of ['height', 'width'] as const) {
    const line = above.findLast(({ text }) => HEADER_LINE.exec(text)?.[1].toLowerCase() === side)
    if (!line) return refuseLine(lines[mapAt], `the header above gives no ${side}.`)
    size[side] = Number(HEADER_LINE.exec(line.text)?.[2])
    if (!Number.isInteger(size[side]) || size[side] < 1) {
      return refuseLine(line, `the ${side} must be a whole number from 1 to 2,048.`)
    }
  }
  const tooBig = refuseIfTooBigAt(lines[mapAt], size)
  if (tooBig) return tooBig

  const rows = lines.slice(mapAt + 1, mapAt + 1 + size.height)
  const below = lines.slice(mapAt + 1 + size.height)
  for (const row of rows) {
    if (row.text.length !== size.width) {
      return refuseLine(row, `this row has ${cellCount(row.text.length)}, but the header says ${size.width}.`)
    }
  }
  if (rows.length < size.height) {
    return refuseLine(lines[lines.length - 1], `the map ends after ${rows.length} of its ${size.height} rows.`)
  }
  const extra = below.find(({ text }) => text.length === size.width && [...text].every((symbol) => TERRAIN.has(symbol)))
  if (extra) return refuseLine(extra, `the map goes on, but the header says that its height is ${size.height}.`)

  const cells = cellsOf(
    rows.map((row) => ({ ...row, symbols: row.text })),
    size.width,
  )
  if (!cells.ok) return cells
  const reading = readCells(
    cells,
    new Map([...TERRAIN, ...chosen]),
    (symbol, row) => `${locate(symbol, row)} is none of . G S @ O T W.`,
  )
  const captions = [...above.filter(({ text }) => !HEADER_LINE.test(text)), ...below]
  return reading.ok ? withHeader({ ...reading, mayEndAtGap: false }, captions) : reading
}
