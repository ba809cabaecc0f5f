import { expect, test } from 'vitest'
import { recordCarving } from '../playback/recording.ts'
import { carve, GENERATORS } from './generators.ts'

const SEEDS = [1, 2, 3, 4, 5]
const SIZE = { width: 21, height: 15 }
const COLUMNS = Array.from({ length: 11 }, (_, column) => 2 * column)
const ROWS = Array.from({ length: 8 }, (_, row) => 2 * row)

/** Each step of a carving as its line's text and action, and its cell. */
function stepsOf(generator, seed) {
  const { lines, cells } = recordCarving({ ...SIZE, generator, seed }).steps
  return [...lines].map((line, step) => ({ ...GENERATORS[generator].pseudocode[line], cell: cells[step] }))
}

test.each(['wilson', 'aldous-broder'])(
  '%s carves each of the 15 mazes on 3x2 nodes about equally often',
  (generator) => {
    const counts = new Map()
    for (let seed = 0; seed < 3000; seed++) {
      const key = carve({ width: 5, height: 3, generator, seed }).cells.join('')
      counts.set(key, (counts.get(key) ?? 0) + 1)
    }
    expect(counts.size).toBe(15)
    for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(50)
  },
)

test('aldous-broder takes one unbroken walk, and stops at the last new node', () => {
  const { grid } = carve({ ...SIZE, generator: 'aldous-broder' })
  const walk = stepsOf('aldous-broder', 1)
    .filter(({ text }) => !text.includes('tunnel'))
    .map(({ cell }) => cell)
  expect(new Set(walk.slice(1).map((node, step) => grid.distance(node, walk[step])))).toEqual(new Set([2]))
  expect(new Set(walk).size).toBe(COLUMNS.length * ROWS.length)
  expect(walk.indexOf(walk.at(-1))).toBe(walk.length - 1)
})

test.each(SEEDS)('binary-tree joins each node either north or west, so two edges are straight (seed %i)', (seed) => {
  const maze = carve({ ...SIZE, generator: 'binary-tree', seed })
  for (const y of ROWS) {
    const parents = COLUMNS.map((x) => Number(maze.isPassable(x, y - 1)) + Number(maze.isPassable(x - 1, y)))
    expect(parents).toEqual(COLUMNS.map((x) => (x === 0 && y === 0 ? 0 : 1)))
  }
})

test.each(SEEDS)('sidewinder has a straight top row, and one way up from each run below it (seed %i)', (seed) => {
  const maze = carve({ ...SIZE, generator: 'sidewinder', seed })
  const drawRow = (y) =>
    Array.from({ length: SIZE.width }, (_, x) => (maze.isPassable(x, y) ? '.^'[+maze.isPassable(x, y - 1)] : '#')).join(
      '',
    )
  expect(drawRow(0)).toBe('.'.repeat(SIZE.width))
  const runs = ROWS.slice(1).flatMap((y) => drawRow(y).split('#'))
  for (const run of runs) expect(run).toMatch(/^\.*\^\.*$/)
  // A binary tree would go up only from the west end of a run.
  expect(runs).toContain('..^')
})

test.each(SEEDS)(
  'hunt-and-kill hunts only when stuck, finds the first closed node, and scans once (seed %i)',
  (seed) => {
    const { grid } = carve({ ...SIZE, generator: 'hunt-and-kill' })
    const nodes = ROWS.flatMap((y) => COLUMNS.map((x) => grid.indexOf({ x, y })))
    const closed = new Set(nodes)
    const steps = stepsOf('hunt-and-kill', seed)
    let walker = 0
    for (const { text, action, cell } of steps) {
      if (text.includes('hunt:')) expect(grid.neighbors(walker, 2).filter((node) => closed.has(node))).toEqual([])
      if (action !== 'open' || !closed.has(cell)) continue
      if (text.includes('kill:')) expect(grid.distance(walker, cell)).toBe(2)
      else expect(cell).toBe(Math.min(...closed))
      closed.delete(cell)
      walker = cell
    }
    expect(steps.filter(({ text }) => text.includes('hunt:')).map(({ cell }) => cell)).toEqual(nodes)
  },
)

test.each(SEEDS)('growing-tree chooses the newest cell of its list half the time, or else any (seed %i)', (seed) => {
  const list = []
  const agesOf = { heads: [], tails: [] }
  for (const { text, action, cell } of stepsOf('growing-tree', seed)) {
    if (action === 'wait') list.unshift(cell)
    if (action === 'release') list.splice(list.indexOf(cell), 1)
    if (action === 'look') agesOf[text.includes('heads') ? 'heads' : 'tails'].push(list.indexOf(cell))
  }
  expect(list).toEqual([])
  expect(new Set(agesOf.heads)).toEqual(new Set([0]))
  expect(agesOf.tails).not.toContain(-1)
  expect(new Set(agesOf.tails).size).toBeGreaterThan(10)
  expect(Math.abs(agesOf.heads.length - agesOf.tails.length)).toBeLessThan(40)
})
