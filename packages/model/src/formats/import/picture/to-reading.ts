import { CLOSED, Maze } from '../../../maze.ts'
import { nameCell } from '../../../position.ts'
import { gapsInBorder } from '../../border.ts'
import type { Mark } from '../legend.ts'
import { cellCount, type Reading } from '../reading.ts'
import { explains, isRagged } from './cells.ts'
import { brightnessOf, chromaOf, isDark, isVivid, toHex } from './colors.ts'
import { hasBareLines, hasRepeatedLines, isBoxed, wholenessOf } from './likeness.ts'
import { findMarkers } from './markers.ts'
import { type Paint, paintCells, paintsOf } from './paint.ts'
import type { Chosen, Walls } from './walls.ts'

/** A maze with fewer cells than this is too small to look wrong. */
const TINY = 50

/** Gives every colour its role, and says what was chosen for the user and what is in doubt. */
export function toReading(walls: Walls, chosen: Chosen, isSizeGiven: boolean): Reading {
  const { maze } = walls
  const { palette, wallColors } = walls.drawing
  const cellPaints = paintCells(walls)
  const paints = paintsOf(cellPaints, palette)
  const floors = paints.filter(({ swatch }) => !wallColors.includes(swatch))
  const { start, goals, roles, ...markers } = findMarkers(walls, cellPaints, floors, chosen)
  // Lines that no cell has may be thin walls, where solid squares were taken for the only ones.
  const lines = palette.swatches.filter(
    (swatch) =>
      !swatch.isBlend &&
      isVivid(swatch.color) &&
      swatch.pixels > palette.swatches[0].pixels / 50 &&
      !wallColors.includes(swatch) &&
      !paints.some((paint) => paint.swatch === swatch),
  )
  const marks = [...paints, ...lines.map((swatch) => ({ swatch, count: 0 }))].map(({ swatch, count }): Mark => {
    const role = wallColors.includes(swatch) ? 'wall' : (roles.get(swatch) ?? 'floor')
    return { mark: toHex(swatch.color), count, role }
  })

  // A solution may cover more cells than it leaves plain.
  const [commonest, next] = floors.filter(({ swatch }) => (roles.get(swatch) ?? 'floor') === 'floor')
  const plain = next && chromaOf(commonest.swatch.color) > chromaOf(next.swatch.color) + 60 ? next : commonest
  const isGridLine = ({ swatch }: Paint): boolean =>
    walls.style === 'lines' &&
    walls.isConvincing &&
    !swatch.isThick &&
    brightnessOf(swatch.color) > 170 &&
    chromaOf(swatch.color) < 90
  const unpainted = floors.filter((paint) => paint === plain || isGridLine(paint))
  const hasPaint = floors.some((paint) => !unpainted.includes(paint) && !roles.has(paint.swatch))
  const isWallGuessed =
    wallColors.some((swatch) => !isDark(swatch.color)) && !wallColors.some((swatch) => chosen.has(swatch))
  const isDarkFloor = floors.some(({ swatch }) => isDark(swatch.color) && !chosen.has(swatch))
  const wallMarks = marks.filter(({ role }) => role === 'wall').map(({ mark }) => mark)
  const doubts = [
    ...doubtsAbout(walls, isSizeGiven),
    ...lines
      .filter((swatch) => !chosen.has(swatch))
      .map(
        ({ color }) => `Left out the lines of ${toHex(color)} between the cells, so check which colour is the wall.`,
      ),
  ]
  const notes = [
    ...(walls.isCropped ? ['Left out the blank margin around the maze.'] : []),
    ...(isSizeGiven ? [] : sizeNotes(walls)),
    ...((isWallGuessed || isDarkFloor) && wallMarks.length > 0 ? [`Took ${wallMarks.join(' and ')} as the wall.`] : []),
    ...(hasPaint ? ['Took the other coloured cells as floor.'] : []),
    ...markers.notes,
    ...doubts,
  ]
  const isUncertain =
    markers.isUncertain ||
    doubts.length > 0 ||
    isDarkFloor ||
    (isWallGuessed && !walls.isConvincing) ||
    (hasPaint && !isOneTrail(maze, cellPaints, unpainted))
  return { ok: true, maze, start, goals, marks, isUncertain, notes }
}

/** Whether the coloured floor is in one piece, as a solution is. Scattered colours may be walls, ends or terrain. */
function isOneTrail({ width, height, cells }: Maze, cellPaints: Uint8Array, unpainted: readonly Paint[]): boolean {
  const isPlain = new Uint8Array(256)
  for (const { index } of unpainted) isPlain[index] = 1
  const painted = cells.slice()
  for (let cell = 0; cell < cells.length; cell++) if (isPlain[cellPaints[cell]]) painted[cell] = CLOSED
  return wholenessOf(new Maze(width, height, painted)) === 1
}

function sizeNotes({ lattice: { columns, rows }, style }: Walls): string[] {
  const pixels = (size: number): number => Math.round(size * 10) / 10
  if (columns.thin) {
    const [wall, passage] = style === 'lines' ? [columns.thin, columns.wide] : [columns.wide, columns.thin]
    return [`Took each ${pixels(wall)}-pixel wall and each ${pixels(passage)}-pixel passage as one cell.`]
  }
  if (columns.wide * rows.wide === 1) return []
  return [`Took each cell as ${pixels(columns.wide)}x${pixels(rows.wide)} pixels.`]
}

/** What the reading leaves unexplained, a sentence each. */
function doubtsAbout(walls: Walls, isSizeGiven: boolean): string[] {
  const { maze, unclear, lettered, style } = walls
  const isJudged = maze.cells.length >= TINY
  const doubts = [
    unclear.length > 0 &&
      `Could not tell wall from floor in ${cellCount(unclear.length)}, the first at ${nameCell(maze.positionOf(unclear[0]))}.`,
    lettered.length > 2 && !explains(walls) && 'Many floor cells have lines on them, so check the size of a cell.',
    hasBareLines(walls) && 'Many lines of the grid have no wall, so check the size of a cell.',
    !isSizeGiven && hasRepeatedLines(walls) && 'Many rows or columns are alike, so check the size of a cell.',
    isRagged(walls) && 'The cells at the edge of the maze are not whole, so check its outer wall.',
    isBoxed(walls) && 'No wall meets the outer one, so check that it is not a box round the maze.',
    walls.hasCutSide === true &&
      gapsInBorder(maze)?.length === 1 &&
      'The picture cuts off a side of the maze. Took that side as a wall, though it may have had a gap.',
    isJudged && walls.isEmpty && 'Found hardly any walls inside the outer one.',
    isJudged && walls.wholeness < 0.7 && 'The floor is in several pieces, so check which colour is the wall.',
    style === 'thin-passages' && 'The walls are wider than the passages, so check which colour is the wall.',
  ]
  return doubts.filter((doubt) => doubt !== false)
}
