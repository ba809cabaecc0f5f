import type { CarveOptions } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { MAX_SEED, Random } from '@mazemates/model/random'
import type { Purpose } from '@mazemates/protocol/http'
import { type PackedPuzzle, packPuzzle } from '@mazemates/protocol/packed-puzzle'

const LABS_MAZE: CarveOptions = { width: 20, height: 20, generator: 'perfect' }

const MAZES: Record<Purpose, CarveOptions> = {
  play: { width: 19, height: 19, generator: 'braided' },
  build: { width: 21, height: 21, generator: 'backtracker' },
  // With loops, a stack and a queue find different trails, which is the first lesson.
  teach: { width: 20, height: 20, generator: 'loops' },
}

/** The maze that a new room opens on. With a purpose, the way ahead is open, so that a first Forward is a step. */
export function firstMaze(seed: number, purpose?: Purpose): PackedPuzzle {
  if (!purpose) return packPuzzle(randomPuzzle({ ...LABS_MAZE, seed }))
  const random = new Random(seed)
  for (;;) {
    const puzzle = randomPuzzle({ ...MAZES[purpose], seed: random.below(MAX_SEED) })
    const start = puzzle.getExplorerPosition()
    if (start && puzzle.canEnter({ x: start.x, y: start.y + 1 })) return packPuzzle(puzzle)
  }
}
