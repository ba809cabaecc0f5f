import assert from 'node:assert/strict'
import { analyze } from '@mazemates/model/analysis/analyze'
import { rateDifficulty } from '@mazemates/model/analysis/difficulty'
import { distancesFrom } from '@mazemates/model/analysis/distances'
import { writeBooklet } from '@mazemates/model/booklet/booklet'
import { USUAL_ORDER } from '@mazemates/model/booklet/order'
import { decodePixels } from '@mazemates/model/formats/import/decode-pixels'
import { needsDecoding } from '@mazemates/model/formats/import/file-kinds'
import { importFile } from '@mazemates/model/formats/import/import-file'
import { carve, GENERATOR_NAMES, type GeneratorName } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { scatterTerrain } from '@mazemates/model/generators/scatter-terrain'
import { Maze, OPEN } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import { Random } from '@mazemates/model/random'
import { runSearch, SEARCH_NAMES, SEARCHES, type SearchName } from '@mazemates/model/search/searches'
import { FREDOKA } from '@mazemates/model/testing/fonts'
import { paint } from '../../../server/src/cli/paint.ts'
import { MAZE_FILES, type MazeFile } from './maze-files.ts'

export type Work = (seed: number) => void | Promise<void>
export type Sizes = readonly [small: number, large: number]

export interface Workload {
  readonly kind: 'generator' | 'search' | 'importer' | 'analysis' | 'booklet'
  readonly name: string
  /** A maze's odd sides, or a booklet's numbers of mazes. The second is ten times the work. */
  readonly sizes: Sizes
  readonly tinySizes: Sizes
  readonly walk?: RandomWalk
  /** Gives the work that is measured, which checks its own result. */
  prepare(size: number): Work
}

/** On a lattice of n nodes it is expected to take n (log n)^`logs` steps. Luck matters, so a sample takes several seeds. */
export interface RandomWalk {
  readonly logs: number
  readonly seeds: number
}

const RANDOM_WALKS: Partial<Record<GeneratorName, RandomWalk>> = {
  wilson: { logs: 1, seeds: 8 },
  'aldous-broder': { logs: 2, seeds: 3 },
}

const SIDES = { sizes: [323, 1023], tinySizes: [11, 35] } as const

/** Two mazes with a wall between them. With an end in each, a search must try every cell, and luck plays no part. */
function halves(side: number): Maze {
  const cells = new Uint8Array(side * side)
  const half = { width: side, height: side >> 1, generator: 'perfect' } as const
  cells.set(carve({ ...half, seed: 1 }).cells)
  cells.set(carve({ ...half, seed: 2 }).cells, side * (half.height + 1))
  return new Maze(side, side, cells)
}

/** A field whose last cell is walled in, so that a search must try all the others. */
function fieldWithIsland(side: number): Maze {
  const maze = carve({ width: side, height: side, generator: 'field', terrain: true })
  for (const cell of maze.grid.neighbors(maze.cells.length - 1)) maze.setStateAt(cell, 'CLOSED')
  return maze
}

/** With an outer wall, and passages on the odd cells, so that every format can hold it. */
function walled(side: number, terrain: boolean): Puzzle {
  const inner = carve({ width: side - 2, height: side - 2, generator: 'backtracker' })
  const cells = new Uint8Array(side * side)
  for (let y = 0; y < inner.height; y++) {
    cells.set(inner.cells.subarray(y * inner.width, (y + 1) * inner.width), (y + 1) * side + 1)
  }
  const maze = new Maze(side, side, cells)
  if (terrain) scatterTerrain(maze, new Random())
  return Puzzle.of(maze, { x: 1, y: 1 }, { x: side - 2, y: side - 2 })
}

function carving(name: string, generator: GeneratorName, terrain: boolean): Workload {
  const prepare =
    (side: number): Work =>
    (seed) => {
      assert(carve({ width: side, height: side, generator, seed, terrain }).count('OPEN') > side)
    }
  return { kind: 'generator', name, ...SIDES, walk: RANDOM_WALKS[generator], prepare }
}

function searching(name: string, search: SearchName, mazeOf: (side: number) => Maze): Workload {
  function prepare(side: number): Work {
    const maze = mazeOf(side)
    const [start, goal] = [maze.cells.indexOf(OPEN), maze.cells.lastIndexOf(OPEN)].map((cell) => maze.positionOf(cell))
    return () => assert.equal(runSearch(maze, start, goal, { search }).outcome, 'no-trail')
  }
  return { kind: 'search', name, ...SIDES, prepare }
}

/** Reads a file as the command line does. */
function importing(name: string, { write, terrain = false, sides = SIDES.sizes }: MazeFile): Workload {
  function prepare(side: number): Work {
    const puzzle = walled(side, terrain)
    const file = Buffer.from(write(puzzle))
    return async () => {
      const imported = importFile(needsDecoding(file) ? await decodePixels(file, paint) : file)
      assert(imported.ok && Buffer.compare(imported.puzzle.maze.cells, puzzle.maze.cells) === 0, `${name} is misread.`)
    }
  }
  return { kind: 'importer', name, ...SIDES, sizes: sides, prepare }
}

function analyzing(name: string, analysis: (puzzle: Puzzle) => unknown): Workload {
  function prepare(side: number): Work {
    const puzzle = randomPuzzle({ width: side, height: side, generator: 'loops' })
    return () => assert(analysis(puzzle))
  }
  return { kind: 'analysis', name, ...SIDES, prepare }
}

const booklet: Workload = {
  kind: 'booklet',
  name: 'with QR codes',
  sizes: [10, 100],
  tinySizes: [1, 2],
  prepare: (count) => async (seed) => {
    const press = { font: FREDOKA, titleFonts: [FREDOKA], base: 'https://mazemates.example/' }
    const written = await writeBooklet({ ...USUAL_ORDER, count, seed }, press)
    assert(written.ok && written.pages > count)
  },
}

export const WORKLOADS: readonly Workload[] = [
  ...GENERATOR_NAMES.map((generator) => carving(generator, generator, false)),
  carving('field, with terrain', 'field', true),
  ...SEARCH_NAMES.map((search) => searching(search, search, halves)),
  // A maze's frontier stays small. Only a field fills a heap.
  ...SEARCH_NAMES.filter((search) => SEARCHES[search].orderedBy).map((search) =>
    searching(`${search}, on a field with terrain`, search, fieldWithIsland),
  ),
  ...Object.entries(MAZE_FILES).map(([name, file]) => importing(name, file)),
  analyzing('analyze', analyze),
  analyzing('distances', (puzzle) => distancesFrom(puzzle.maze, puzzle.getExplorerPosition() as Position)),
  analyzing('difficulty', (puzzle) => rateDifficulty(puzzle)),
  booklet,
]
