import assert from 'node:assert/strict'
import { analyze } from '@mazemates/model/analysis/analyze'
import { rateDifficulty } from '@mazemates/model/analysis/difficulty'
import { distancesFrom } from '@mazemates/model/analysis/distances'
import { exportMaze } from '@mazemates/model/formats/export/export-maze'
import { importMaze } from '@mazemates/model/formats/import/import-maze'
import { carve, GENERATOR_NAMES } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { Maze, OPEN } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import { runSearch, SEARCH_NAMES } from '@mazemates/model/search/searches'
import { encode } from 'fast-png'

/** Prepares for a maze with this odd side, and gives the work that is measured. */
type Workload = (side: number) => (seed: number) => void

/** Two mazes with a wall between them. With an end in each, a search must try every cell, and luck plays no part. */
function halves(side: number): Maze {
  const cells = new Uint8Array(side * side)
  const half = { width: side, height: side >> 1, generator: 'perfect' } as const
  cells.set(carve({ ...half, seed: 1 }).cells)
  cells.set(carve({ ...half, seed: 2 }).cells, side * (half.height + 1))
  return new Maze(side, side, cells)
}

/** With an outer wall, and passages on the odd cells, so that every format can hold it. */
function walled(side: number): Puzzle {
  const inner = carve({ width: side - 2, height: side - 2, generator: 'backtracker' })
  const cells = new Uint8Array(side * side)
  for (let y = 0; y < inner.height; y++) {
    cells.set(inner.cells.subarray(y * inner.width, (y + 1) * inner.width), (y + 1) * side + 1)
  }
  return Puzzle.of(new Maze(side, side, cells), { x: 1, y: 1 }, { x: side - 2, y: side - 2 })
}

function draw({ maze }: Puzzle, symbol: (open: boolean, x: number, y: number) => string): string {
  const row = (y: number): string =>
    Array.from({ length: maze.width }, (_, x) => symbol(maze.isPassable(x, y), x, y)).join('')
  return Array.from({ length: maze.height }, (_, y) => row(y)).join('\n')
}

/** Our exporter gives small mazes bigger cells, so its pictures would not grow with the maze. */
function paint({ maze }: Puzzle): Uint8Array {
  const side = 2 * maze.width
  const data = new Uint8Array(side * side).map(
    (_, pixel) => 255 * Number(maze.isPassable((pixel % side) >> 1, (pixel / side) >> 1)),
  )
  return encode({ width: side, height: side, data, channels: 1 })
}

const FILES: Record<string, (puzzle: Puzzle) => Uint8Array> = {
  text: (puzzle) => exportMaze(puzzle, 'txt'),
  JSON: (puzzle) => exportMaze(puzzle, 'json'),
  matrix: (puzzle) => exportMaze(puzzle, 'csv'),
  PNG: paint,
  'Moving AI': (puzzle) =>
    Buffer.from(
      `type octile\nheight ${puzzle.getHeight()}\nwidth ${puzzle.getWidth()}\nmap\n${draw(puzzle, (open) => (open ? '.' : '@'))}`,
    ),
  'thin walls': (puzzle) =>
    Buffer.from(
      draw(puzzle, (open, x, y) => {
        if (x % 2 === 1) return open ? '   ' : '---'
        return y % 2 === 0 ? '+' : open ? ' ' : '|'
      }),
    ),
}

const ANALYSES: Record<string, (puzzle: Puzzle) => unknown> = {
  analyze,
  distances: (puzzle) => distancesFrom(puzzle.maze, puzzle.getExplorerPosition() as Position),
  difficulty: (puzzle) => rateDifficulty(puzzle),
}

export const WORKLOADS = new Map<string, Workload>()

for (const generator of GENERATOR_NAMES) {
  WORKLOADS.set(`generator ${generator}`, (side) => (seed) => {
    assert(carve({ width: side, height: side, generator, seed }).count('OPEN') > side)
  })
}
WORKLOADS.set('generator field, with terrain', (side) => (seed) => {
  assert(carve({ width: side, height: side, generator: 'field', seed, terrain: true }).hasTerrain())
})
for (const search of SEARCH_NAMES) {
  WORKLOADS.set(`search ${search}`, (side) => {
    const maze = halves(side)
    const [start, goal] = [maze.cells.indexOf(OPEN), maze.cells.lastIndexOf(OPEN)].map((cell) => maze.positionOf(cell))
    return () => assert.equal(runSearch(maze, start, goal, { search }).outcome, 'no-trail')
  })
}
for (const [format, write] of Object.entries(FILES)) {
  WORKLOADS.set(`importer ${format}`, (side) => {
    const puzzle = walled(side)
    const file = write(puzzle)
    return () => {
      const imported = importMaze(file)
      assert(imported.ok && Buffer.compare(imported.puzzle.maze.cells, puzzle.maze.cells) === 0)
    }
  })
}
for (const [name, analysis] of Object.entries(ANALYSES)) {
  WORKLOADS.set(`analysis ${name}`, (side) => {
    const puzzle = randomPuzzle({ width: side, height: side, generator: 'loops' })
    return () => assert(analysis(puzzle))
  })
}
