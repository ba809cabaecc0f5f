import { DIRECTIONS, type Direction } from '../direction.ts'
import type { Size } from '../maze.ts'
import type { Random } from '../random.ts'

/** A shape of wall in a rectangle. None encloses an open cell. */
export interface Obstacle extends Size {
  /** Counted from the rectangle's top left cell. */
  covers(x: number, y: number): boolean
}

function wall(length: number, isUpright: boolean): Obstacle {
  return { width: isUpright ? 1 : length, height: isUpright ? length : 1, covers: () => true }
}

/** The oval that fills the rectangle. */
function rock(width: number, height: number): Obstacle {
  function covers(x: number, y: number): boolean {
    const across = (2 * x + 1) / width - 1
    const down = (2 * y + 1) / height - 1
    return across * across + down * down <= 1
  }
  return { width, height, covers }
}

/** Three sides of a rectangle. The side that it faces is open, and is `span` cells long. */
export function cup(span: number, depth: number, facing: Direction): Obstacle {
  const [width, height] = facing === 'NORTH' || facing === 'SOUTH' ? [span, depth] : [depth, span]
  const covers = (x: number, y: number): boolean =>
    (y === 0 && facing !== 'NORTH') ||
    (y === height - 1 && facing !== 'SOUTH') ||
    (x === 0 && facing !== 'WEST') ||
    (x === width - 1 && facing !== 'EAST')
  return { width, height, covers }
}

/** Of every five, two are walls, two rocks and one a cup. None is longer than `size`, which is at least 3. */
export function randomObstacle(size: number, random: Random): Obstacle {
  const between = (least: number, most: number): number => least + random.below(most - least + 1)
  const half = Math.ceil(size / 2)
  const kind = random.below(5)
  if (kind < 2) return wall(between(half, size), kind === 0)
  if (kind < 4) return rock(between(half >> 1, half + 1), between(half >> 1, half + 1))
  return cup(between(half + 1, size), between(2, half), random.pick(DIRECTIONS))
}
