import type { Role } from '../legend.ts'
import { type ImportOptions, type ImportRefusal, type Reading, unreadable } from '../reading.ts'
import { survey } from './block.ts'
import { PLAIN_WALLS, type Roles } from './conventions.ts'
import { readWithOrWithoutCosts } from './costs.ts'
import { type Labels, takeLabels } from './labels.ts'
import { isBlank, type Line, splitLines, tidyLines } from './lines.ts'
import { readMovingAi } from './moving-ai.ts'
import { plainSymbol, splitIntoSymbols } from './symbols.ts'
import { readThinWalls } from './thin-walls.ts'
import { readWallList } from './wall-list.ts'
import { findLegend } from './written-legend.ts'

/** Reads a maze from any text but JSON and links. */
export function readText(text: string, options: ImportOptions): Reading | ImportRefusal {
  const allLines = splitLines(text)
  if (!Array.isArray(allLines)) return allLines
  if (allLines.every(isBlank)) return unreadable('This file is empty.')
  const { labels, otherLines } = takeLabels(allLines)
  const tidied = tidyLines(otherLines)
  if (!Array.isArray(tidied)) return tidied
  const written = findLegend(tidied)
  const lines = written.otherLines

  const chosen = new Map(Object.entries(options.legend ?? {}).map(([mark, role]) => [plainSymbol(mark), role]))
  const stands = [...written.roles].filter(([symbol]) => options.wall === undefined || !/^[01]$/.test(symbol))
  const named = new Map([...stands, ...chosen])
  const reading =
    readMovingAi(lines, chosen) ??
    (labels.isOurs ? null : readWallList(lines)) ??
    readThinWalls(lines, named) ??
    readSymbolGrid(lines, named, labels, options)
  if (!reading.ok) return reading
  const obeyed = reading.marks?.some(({ mark, role }) => written.roles.get(mark) === role && !chosen.has(mark))
  const notes = [
    ...(obeyed && !labels.isOurs ? [`Followed the legend on line ${written.firstLine}.`] : []),
    ...(labels.title?.includes('\ufffd')
      ? ['Some letters of the title were lost. To keep them, save the file as UTF-8.']
      : []),
  ]
  return {
    ...reading,
    title: labels.title,
    allEndsMarked: labels.hasNoEnds || reading.allEndsMarked,
    isGoalOnStart: labels.isGoalOnStart,
    mayEndAtGap: !labels.isOurs && (reading.mayEndAtGap ?? !isDrawnPlainly(reading)),
    notes: [...notes, ...reading.notes],
  }
}

/** Version 1.0.0 read such files and left a missing end missing, which programs may rely on. */
function isDrawnPlainly({ marks = [] }: Reading): boolean {
  const isAbsentOr = (wanted: Role, isPlain: (mark: string) => boolean): boolean => {
    const found = marks.filter(({ role }) => role === wanted)
    return found.length === 0 || found.some(({ mark }) => isPlain(mark))
  }
  return (
    isAbsentOr('wall', (mark) => PLAIN_WALLS.has(mark) || /^[01]$/.test(mark)) &&
    isAbsentOr('floor', (mark) => /^[\d. ]$/.test(mark))
  )
}

function readSymbolGrid(
  lines: readonly Line[],
  named: Roles,
  labels: Labels,
  options: ImportOptions,
): Reading | ImportRefusal {
  const { rows, isSeparated } = splitIntoSymbols(lines)
  const drawing = { ...survey(rows, isSeparated, named), wallDigit: options.wall }
  return readWithOrWithoutCosts(drawing, labels, options.costs ?? false)
}
