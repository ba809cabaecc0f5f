import { CLOSED, type Maze } from '../maze.ts'
import type { Puzzle } from '../puzzle.ts'
import { MAX_SEED, Random } from '../random.ts'
import { clip, type Rectangle } from '../rectangle.ts'
import { carve } from './generators.ts'
import { Patch } from './patch.ts'

/** The cells to change, by index. If the closing is done first, the 2x2 rule refuses none of the opening. */
export interface Recarving {
  readonly opened: number[]
  readonly closed: number[]
}

/** Each try leaves this many cells around its core. Wider margins look emptier, but have more room for tunnels. */
const MARGINS = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4]

/**
 * The changes that make a new random maze of a rectangle, joined to every open cell beside it. The start and the goal
 * stay open. Where the 2x2 rule leaves no way to join everything, what was connected stays
 * connected, even if that means changing nothing.
 */
export function recarve(puzzle: Puzzle, rectangle: Rectangle, seed: number): Recarving {
  const area = clip(rectangle, puzzle.maze)
  if (area.width < 1 || area.height < 1) return { opened: [], closed: [] }
  const random = new Random(seed)
  let old: Patch | undefined
  let best: Patch | undefined
  for (const margin of MARGINS) {
    const patch = new Patch(puzzle, area, 'closed')
    const core = coreOf(area, margin, puzzle.maze)
    if (core) patch.stamp(carve({ ...core, generator: 'kruskal', seed: random.below(MAX_SEED) }), core)
    const isJoined = patch.joinUp(random)
    patch.sprout(random)
    if (isJoined) return changes(puzzle.maze, area, patch)
    old ??= new Patch(puzzle, area, 'as it is')
    if (patch.keepsConnectionsOf(old)) best = patch
  }
  return best ? changes(puzzle.maze, area, best) : { opened: [], closed: [] }
}

/** The part that a generator carves. The margin separates it from its surroundings, and odd sides avoid a wall rim. */
function coreOf(area: Rectangle, margin: number, maze: Maze): Rectangle | null {
  const x = area.x === 0 ? 0 : area.x + margin
  const y = area.y === 0 ? 0 : area.y + margin
  const oddSide = (from: number, end: number, edge: number): number => {
    const side = (end === edge ? end : end - margin) - from
    return side % 2 === 0 ? side - 1 : side
  }
  const width = oddSide(x, area.x + area.width, maze.width)
  const height = oddSide(y, area.y + area.height, maze.height)
  return width >= 3 && height >= 3 ? { x, y, width, height } : null
}

function changes(maze: Maze, area: Rectangle, patch: Patch): Recarving {
  const opened: number[] = []
  const closed: number[] = []
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const cell = maze.indexOf({ x, y })
      const isOpen = patch.isOpenAt(x, y)
      if (isOpen && maze.cells[cell] === CLOSED) opened.push(cell)
      if (!isOpen && maze.cells[cell] !== CLOSED) closed.push(cell)
    }
  }
  return { opened, closed }
}
