import { distancesFrom, UNREACHABLE } from '../../analysis/distances.ts'
import { Maze } from '../../maze.ts'
import type { Position } from '../../position.ts'
import { Puzzle } from '../../puzzle.ts'
import { Random } from '../../random.ts'
import { MUD } from '../../terrain.ts'
import type { PuzzleOptions } from '../round-kind.ts'
import { cornerCell, middleCell, sideFor, turnsOf } from './arena.ts'

// Passages join nodes: the cells with odd x and odd y. Whatever is done to a cell is done to its three turns too.

/** After this many arenas that do not fit, the last is taken. */
const MOST_TRIES = 400

export interface ArenaStyle {
  /** With the outer wall. Without it, the number of racers decides. */
  readonly side?: number
  /** How many more walls to open in each quarter. */
  readonly loops?: number
  /** Leaves no dead end. */
  readonly isBraided?: boolean
  /** How many cells of mud each quarter has. */
  readonly mud?: number
  fits?(puzzle: Puzzle): boolean
}

function openTurns(maze: Maze, cell: number): void {
  for (const turned of turnsOf(maze, maze.positionOf(cell))) maze.setStateFor(turned, 'OPEN')
}

function isNode({ x, y }: Position): boolean {
  return x % 2 === 1 && y % 2 === 1
}

function nodesOf(maze: Maze): number[] {
  return [...maze.cells.keys()].filter((cell) => isNode(maze.positionOf(cell)))
}

/** The nodes beside this one that a wall still parts it from. The middle is left out, as it is opened last. */
function walledOff(maze: Maze, node: number): number[] {
  const middle = maze.indexOf(middleCell(maze))
  return maze.grid
    .neighbors(node, 2)
    .filter((next) => next !== middle && !maze.isPassableAt(maze.grid.midpoint(node, next)))
}

/** Four backtrackers in step, one from each corner. They leave four separate trees. */
function carveQuarters(maze: Maze, random: Random): void {
  const stack = [maze.indexOf(cornerCell(maze, 0))]
  openTurns(maze, stack[0])
  while (stack.length > 0) {
    const node = stack[stack.length - 1]
    const fresh = walledOff(maze, node).filter((next) => !maze.isPassableAt(next))
    if (fresh.length === 0) {
      stack.pop()
      continue
    }
    const next = random.pick(fresh)
    openTurns(maze, maze.grid.midpoint(node, next))
    openTurns(maze, next)
    stack.push(next)
  }
}

/**
 * Opens a way from each corner's tree to its neighbour's, so that not every trail leads through the middle.
 * There is always a wall between them: the trees fill the arena, and each touches the next as the others do.
 */
function joinQuarters(maze: Maze, random: Random): void {
  const [own, neighbors] = ([0, 1] as const).map((corner) => distancesFrom(maze, cornerCell(maze, corner)))
  const walls = nodesOf(maze)
    .filter((node) => own[node] !== UNREACHABLE)
    .flatMap((node) =>
      walledOff(maze, node)
        .filter((next) => neighbors[next] !== UNREACHABLE)
        .map((next) => maze.grid.midpoint(node, next)),
    )
  openTurns(maze, random.pick(walls))
}

function openWallAt(maze: Maze, node: number, random: Random): void {
  const others = walledOff(maze, node)
  if (others.length > 0) openTurns(maze, maze.grid.midpoint(node, random.pick(others)))
}

function carve(side: number, random: Random, { loops = 0, isBraided = false, mud = 0 }: ArenaStyle): Puzzle {
  const maze = new Maze(side, side)
  const middle = middleCell(maze)
  carveQuarters(maze, random)
  joinQuarters(maze, random)
  openTurns(maze, maze.indexOf(middle))
  openTurns(maze, maze.indexOf({ ...middle, y: middle.y - 1 }))

  const nodes = random.shuffle(nodesOf(maze))
  for (const node of nodes.slice(0, loops)) openWallAt(maze, node, random)
  for (const node of isBraided ? nodes : []) {
    if (maze.numOpenNeighbors(maze.positionOf(node)) === 1) openWallAt(maze, node, random)
  }
  const passages = [...maze.cells.keys()].filter((cell) => maze.isPassableAt(cell) && !isNode(maze.positionOf(cell)))
  for (const cell of random.shuffle(passages).slice(0, mud)) {
    for (const turned of turnsOf(maze, maze.positionOf(cell))) maze.setCostFor(turned, MUD.cost)
  }
  return Puzzle.of(maze, cornerCell(maze, 0), middle)
}

/** An arena whose start is its top left corner, and whose goal is its middle. */
export function carveArena(
  { seed, racerCount }: Pick<PuzzleOptions, 'seed' | 'racerCount'>,
  style: ArenaStyle,
): Puzzle {
  const random = new Random(seed)
  for (let tries = 1; ; tries++) {
    const puzzle = carve(style.side ?? sideFor(racerCount), random, style)
    if (tries === MOST_TRIES || (style.fits?.(puzzle) ?? true)) return puzzle
  }
}
