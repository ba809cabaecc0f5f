import { piecesOf, type TrapRound } from '@mazemates/model/rounds/trap/pieces'
import type { BoardColor, Thing } from '../../board/scene.ts'

/** Every piece, edged in the colour of its owner. */
export function thingsOf(traps: TrapRound, colorOf: (seat: number) => BoardColor): Thing[] {
  return piecesOf(traps).map(({ cell, piece, by }) => ({
    ...traps.puzzle.maze.positionOf(cell),
    id: cell,
    look: `${piece}-piece`,
    color: colorOf(by),
  }))
}
