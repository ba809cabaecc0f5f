import { ArrayStack } from '@mazemates/model/containers/stack'
import type { CarveOptions } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import type { Puzzle } from '@mazemates/model/puzzle'
import { MAX_SEED, Random } from '@mazemates/model/random'
import { summarizeSearch } from '@mazemates/model/search/summary'
import type { Purpose } from '@mazemates/protocol/http'
import { type PackedPuzzle, packPuzzle } from '@mazemates/protocol/packed-puzzle'

const LABS_MAZE: CarveOptions = { width: 20, height: 20, generator: 'perfect' }

interface Recipe {
  readonly carving: CarveOptions
  fits?(puzzle: Puzzle): boolean
}

/** In the first lesson, a stack finds a longer trail than a queue, and its array has to double on the way. */
function suitsFirstLesson(puzzle: Puzzle): boolean {
  const [start, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()]
  if (!start || !goal) return false
  const [stack, queue] = (['dfs', 'bfs'] as const).map((search) =>
    summarizeSearch(puzzle.maze, start, goal, { search }),
  )
  return Number(stack.steps) > Number(queue.steps) && stack.largestFrontier > new ArrayStack().capacity()
}

const RECIPES: Record<Purpose, Recipe> = {
  play: { carving: { width: 19, height: 19, generator: 'braided' } },
  build: { carving: { width: 21, height: 21, generator: 'backtracker' } },
  teach: { carving: { width: 21, height: 21, generator: 'braided' }, fits: suitsFirstLesson },
}

/** The maze that a new room opens on. With a purpose, the way ahead is open, so that a first Forward is a step. */
export function firstMaze(seed: number, purpose?: Purpose): PackedPuzzle {
  if (!purpose) return packPuzzle(randomPuzzle({ ...LABS_MAZE, seed }))
  const { carving, fits } = RECIPES[purpose]
  const random = new Random(seed)
  for (;;) {
    const puzzle = randomPuzzle({ ...carving, seed: random.below(MAX_SEED) })
    const start = puzzle.getExplorerPosition()
    if (start && puzzle.canEnter({ x: start.x, y: start.y + 1 }) && (fits?.(puzzle) ?? true)) return packPuzzle(puzzle)
  }
}
