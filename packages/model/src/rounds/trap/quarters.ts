import type { Size } from '../../maze.ts'
import type { Position } from '../../position.ts'
import { CORNERS, type Corner, middleCell, turnsOf } from '../arena/arena.ts'
import type { Trapping, TrapRound } from './pieces.ts'

/** The quarters lie round the star like the sails of a windmill, so each is an exact turn of the last. */
export function quarterOf(arena: Size, corner: Corner): Position & Size {
  const middle = middleCell(arena)
  const a = turnsOf(arena, { x: 1, y: 1 })[corner]
  const b = turnsOf(arena, { x: middle.x, y: middle.y - 1 })[corner]
  const [width, height] = [Math.abs(a.x - b.x) + 1, Math.abs(a.y - b.y) + 1]
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height }
}

export function isInQuarter(arena: Size, corner: Corner, cell: Position): boolean {
  const { x, y, width, height } = quarterOf(arena, corner)
  return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height
}

export function cornerOf({ progress }: TrapRound, seat: number): Corner {
  return (progress[seat] as Trapping).corner
}

/** The next corner clockwise. */
export function victimOf(corner: Corner): Corner {
  return CORNERS[(corner + 1) % CORNERS.length]
}

export function racersIn(round: TrapRound, corner: Corner): number[] {
  return round.racers.filter((seat) => cornerOf(round, seat) === corner)
}
