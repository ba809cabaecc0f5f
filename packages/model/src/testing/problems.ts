import fc from 'fast-check'
import { Maze } from '../maze.ts'
import { Random } from '../random.ts'

/** A maze, a start and a goal, ready to spread into a search. */
export function problemOf(puzzle) {
  return [puzzle.maze, puzzle.getExplorerPosition(), puzzle.getGoal()]
}

/** Scattered walls, from none to half of the cells: open areas, loops, islands and goals that are walled off. */
export const anyProblem = fc
  .record({
    width: fc.integer({ min: 1, max: 12 }),
    height: fc.integer({ min: 1, max: 12 }),
    wallsInTen: fc.integer({ min: 0, max: 5 }),
    seed: fc.nat(),
  })
  .map(({ width, height, wallsInTen, seed }) => {
    const random = new Random(seed)
    const cells = Uint8Array.from({ length: width * height }, () => Number(random.below(10) >= wallsInTen))
    const maze = new Maze(width, height, cells)
    const ends = [random.below(cells.length), random.below(cells.length)]
    for (const end of ends) maze.setStateAt(end, 'OPEN')
    return [maze, ...ends.map((end) => maze.positionOf(end))]
  })

/** The same, with costs on from a fifth to all of the open cells. */
export const anyProblemOnTerrain = fc
  .tuple(anyProblem, fc.constantFrom(0.2, 0.5, 1), fc.nat())
  .map(([[plain, start, goal], share, seed]) => {
    const random = new Random(seed)
    const maze = plain.clone()
    for (const cell of maze.cells.keys()) {
      if (random.chance(share)) maze.setCostFor(maze.positionOf(cell), 1 + random.below(9))
    }
    return [maze, start, goal]
  })
