import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distancesFrom, UNREACHABLE } from '../analysis/distances.ts'
import { parseText } from '../formats/text.ts'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { Puzzle } from '../puzzle.ts'
import { SHAPE_NAMES } from '../shapes/built-in.ts'
import { findDoors } from './doors.ts'
import { figureOf } from './figure.ts'
import { Ground } from './ground.ts'
import { traceWalls } from './walls.ts'

const DOTS_A_CELL = 4

function wallsOf(puzzle) {
  const ground = new Ground(puzzle.maze)
  const doors = findDoors(puzzle, ground)
  return { ...doors, ...traceWalls(ground, Object.values(doors).filter(Boolean)) }
}

/** The dots of a fine grid that a path's lines pass through, as "x,y". */
function dotsOf(path) {
  const dots = new Set()
  let [x, y, first] = [0, 0, [0, 0]]
  for (const [, command, numbers] of path.matchAll(/([Mhvlz])([^Mhvlz]*)/g)) {
    const [a, b] = numbers.split(' ').map((number) => number * DOTS_A_CELL)
    const to = { M: [a, b], h: [x + a, y], v: [x, y + a], l: [x + a, y + b], z: first }[command]
    if (command === 'M') [x, y] = first = to
    for (dots.add(`${x},${y}`); x !== to[0] || y !== to[1]; dots.add(`${x},${y}`)) {
      x += Math.sign(to[0] - x)
      y += Math.sign(to[1] - y)
    }
  }
  return dots
}

/** Where a pencil can go from this cell without crossing a line. Returns a test for a cell's middle. */
function pencilFrom(cell, { width, height }, lines) {
  const walls = dotsOf(lines)
  const dotOf = ({ x, y }) => `${(x + 0.5) * DOTS_A_CELL},${(y + 0.5) * DOTS_A_CELL}`
  const reached = new Set([dotOf(cell)])
  const isOnPaper = (dot, cells) => dot >= -2 * DOTS_A_CELL && dot <= (cells + 2) * DOTS_A_CELL
  for (const dot of reached) {
    const [x, y] = dot.split(',').map(Number)
    if (!isOnPaper(x, width) || !isOnPaper(y, height)) continue
    for (const next of [`${x + 1},${y}`, `${x - 1},${y}`, `${x},${y + 1}`, `${x},${y - 1}`]) {
      if (!walls.has(next)) reached.add(next)
    }
  }
  return (other) => reached.has(dotOf(other))
}

/** The thin walls as text, with one more cell all round. */
function drawn(rows) {
  const puzzle = parseText(rows)
  const dots = dotsOf(wallsOf(puzzle).lines)
  const symbolAt = (x, y) => (dots.has(`${(x - 0.5) * DOTS_A_CELL},${(y - 0.5) * DOTS_A_CELL}`) ? '#' : '.')
  const row = (y) => Array.from({ length: puzzle.getWidth() + 2 }, (_, x) => symbolAt(x, y)).join('')
  return Array.from({ length: puzzle.getHeight() + 2 }, (_, y) => row(y))
}

const OUTSIDE = { x: -2, y: -2 }
const side = fc.integer({ min: 1, max: 7 })
const mazes = fc.tuple(side, side, fc.constantFrom('#.', '##.', '#...')).chain(([width, height, symbols]) => {
  const row = fc.string({ unit: fc.constantFrom(...symbols), minLength: width, maxLength: width })
  return fc.array(row, { minLength: height, maxLength: height }).map((rows) => parseText(rows.join('\n')).maze)
})

test('in any maze, a pencil reaches the cells that an explorer does, and gets out only by a door', () => {
  const seen = new Set()
  const property = fc.property(mazes, fc.nat(), fc.nat(), (maze, first, second) => {
    const open = [...maze.cells.keys()].filter((cell) => maze.isPassableAt(cell)).map((cell) => maze.positionOf(cell))
    fc.pre(open.length > 0)
    const [start, goal] = [first, second].map((place) => open[place % open.length])
    const distances = distancesFrom(maze, start)
    const isJoined = (cell) => distances[maze.indexOf(cell)] !== UNREACHABLE
    const { lines, entrance, exit, isThin } = wallsOf(Puzzle.of(maze, start, isJoined(goal) ? goal : null))
    const reaches = pencilFrom(start, maze, lines)
    expect(open.filter(reaches)).toEqual(open.filter(isJoined))
    expect(reaches(OUTSIDE)).toBe(entrance !== null || exit !== null)
    seen.add(`${isThin} ${reaches(OUTSIDE)}`)
  })
  fc.assert(property, { numRuns: 600 })
  expect(seen.size).toBe(4)
})

test('a maze with no border gets one, with an entrance and an exit', () => {
  expect(drawn('S..\n##.\nG..')).toEqual(['#.###', '#...#', '###.#', '#...#', '#.###'])
})

test('the spare wall of an even size is not drawn twice', () => {
  expect(drawn('S..#\n##.#\nG..#\n####')).toEqual(['#.###.', '#...#.', '###.#.', '#...#.', '#.###.', '......'])
})

test('ends in the gaps of a border leave those gaps as they are', () => {
  expect(drawn('#S###\n#...#\n###G#')).toEqual(['.......', '.#.###.', '.#...#.', '.###.#.', '.......'])
})

test('an end in the interior gets no door', () => {
  const { entrance, exit } = wallsOf(parseText('S....\n####.\n..G#.\n.###.\n.....'))
  expect([entrance?.way, exit]).toEqual([{ x: 0, y: -1 }, null])
})

test('every generator but the open field gets thin walls', () => {
  const isThin = (generator) => wallsOf(randomPuzzle({ width: 20, height: 15, generator })).isThin
  expect(['perfect', 'loops', 'braided', 'division', 'field'].map(isThin)).toEqual([true, true, true, true, false])
})

test.each(SHAPE_NAMES)('a %s has both doors, and nothing is shaded round it', (shape) => {
  const { entrance, exit, shade } = wallsOf(randomPuzzle({ width: 45, height: 45, generator: 'kruskal', shape }))
  expect([entrance, exit]).not.toContain(null)
  expect(shade).toBe('')
})

test('the blank cells round a maze take none of the page', () => {
  const space = { width: 100, height: 100 }
  const padded = figureOf(parseText('#########\n#########\n###S.G###\n#########\n#########'), space)
  expect(padded.scale).toBeCloseTo(figureOf(parseText('S.G'), space).scale)
})

test('a maze that is all wall is a blank page', () => {
  expect(figureOf(parseText('##\n##'), { width: 100, height: 100 })).toMatchObject({ inks: [], ends: [] })
})
