import { isBlank, type Line, readCaptions } from './lines.ts'
import { cellCount, type ImportRefusal, quote, type Reading, refuseIfTooBig, refuseLine } from './reading.ts'
import { readSymbols } from './symbols.ts'

const HEADER_LINE = /^(type|height|width)\s+(\S+)$/i
// Ground (G) and swamp (S) are floor here, not ends.
const UNKNOWN_SYMBOL = /[^.GS@OTW]/iu

export function isMovingAi(lines: readonly Line[]): boolean {
  const filled = lines.filter(({ text }) => !isBlank(text))
  return findMapLine(filled) > 0
}

function findMapLine(lines: readonly Line[]): number {
  return lines.findIndex(
    ({ text }, index) => index > 0 && /^map$/i.test(text.trim()) && HEADER_LINE.test(lines[index - 1].text.trim()),
  )
}

/** The Moving AI Lab's benchmark maps: a header that gives the size, then the rows. They mark no ends. */
export function readMovingAi(allLines: readonly Line[]): Reading | ImportRefusal {
  const lines = allLines.map(({ number, text }) => ({ number, text: text.trim() })).filter(({ text }) => text !== '')
  const mapAt = findMapLine(lines)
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
  const tooBig = refuseIfTooBig(size)
  if (tooBig) return tooBig

  const rows = lines.slice(mapAt + 1, mapAt + 1 + size.height)
  const below = lines.slice(mapAt + 1 + size.height)
  for (const row of rows) {
    const found = UNKNOWN_SYMBOL.exec(row.text)
    if (found) return refuseLine(row, `${quote(found[0])} in column ${found.index + 1} is none of . G S @ O T W.`)
    if (row.text.length !== size.width) {
      return refuseLine(row, `this row has ${cellCount(row.text.length)}, but the header says ${size.width}.`)
    }
  }
  if (rows.length < size.height) {
    return refuseLine(lines[lines.length - 1], `the map ends after ${rows.length} of its ${size.height} rows.`)
  }
  const extra = below.find(({ text }) => text.length === size.width && !UNKNOWN_SYMBOL.test(text))
  if (extra) return refuseLine(extra, `the map goes on, but the header says that its height is ${size.height}.`)

  const reading = readSymbols(rows, { walls: '@OTWotw', starts: '', goals: '' })
  const captions = [...above.filter(({ text }) => !HEADER_LINE.test(text)), ...below]
  return reading.ok ? { ...reading, ...readCaptions(captions) } : reading
}
