import { distancesFrom } from '../analysis/distances.ts'
import { borderOf } from '../formats/border.ts'
import type { Color } from '../formats/tints.ts'
import { CLOSED, Maze, OPEN } from '../maze.ts'
import type { Position } from '../position.ts'
import type { Random } from '../random.ts'
import { BLACK, DrawnMaze, type Look, type Sheet, WHITE } from './pictures.ts'

export interface Subject {
  readonly maze: Maze
  readonly start: Position
  readonly goal: Position
}

/** A random maze in an outer wall. Its ends are two gaps in that wall, or else two corners inside it. */
export function subjectOf(random: Random, hasGaps: boolean): Subject {
  const [across, down] = [4 + random.below(9), 4 + random.below(9)]
  const [width, height] = [2 * across + 1, 2 * down + 1]
  const cells = new Uint8Array(width * height).fill(CLOSED)
  const dig = (cell: number): void => {
    cells[cell] = OPEN
    for (const step of random.shuffle([1, -1, width, -width])) {
      const next = cell + 2 * step
      if ((next % width) % 2 === 0 || next < width || next >= width * (height - 1)) continue
      if ((cell + step) % width === 0 || (cell + step) % width === width - 1) continue
      const isNew = cells[next] === CLOSED
      if (isNew || random.chance(0.02)) cells[cell + step] = OPEN
      if (isNew) dig(next)
    }
  }
  dig(width + 1)
  const start = hasGaps ? { x: 1 + 2 * random.below(across), y: 0 } : { x: 1, y: 1 }
  const goal = hasGaps ? { x: 1 + 2 * random.below(across), y: height - 1 } : { x: width - 2, y: height - 2 }
  for (const { x, y } of [start, goal]) cells[y * width + x] = OPEN
  return { maze: new Maze(width, height, cells), start, goal }
}

function solutionOf({ maze, start, goal }: Subject): Position[] {
  const distances = distancesFrom(maze, goal)
  const cells = [maze.indexOf(start)]
  for (let left = distances[cells[0]] - 1; left >= 0; left--) {
    cells.push([...maze.grid.neighbors(cells[cells.length - 1])].find((cell) => distances[cell] === left) as number)
  }
  return cells.map((cell) => maze.positionOf(cell))
}

export const GREEN: Color = [0, 171, 28]
export const RED: Color = [255, 0, 0]
const BLUE: Color = [30, 80, 230]

const between = (random: Random, least: number, most: number): number => least + random.below(most - least + 1)

function blocks(random: Random): Look {
  const size = between(random, 6, 14)
  return { even: size, odd: size, margin: random.pick([0, 5, 17]) }
}

function lines(random: Random): Look {
  return { even: between(random, 1, 4), odd: between(random, 14, 24), margin: random.pick([0, 1, 12]) }
}

function either(random: Random): Look {
  return random.pick([blocks, lines])(random)
}

/** As CS50 draws a maze, with the start and the goal in these colours. */
export function drawTiles(subject: Subject, start: Color, goal: Color, size: number = 20): Sheet {
  const { maze } = subject
  const sheet = new DrawnMaze(maze, { even: size, odd: size, ground: BLACK })
  const distances = distancesFrom(maze, subject.start)
  for (const [cell, state] of maze.cells.entries()) {
    const floor: Color = distances[cell] < 24 ? [212, 97, 85] : [237, 240, 252]
    sheet.fill(maze.positionOf(cell), state === CLOSED ? [40, 40, 40] : floor, 2)
  }
  for (const cell of solutionOf(subject)) sheet.fill(cell, [220, 235, 113], 2)
  sheet.fill(subject.start, start, 2)
  sheet.fill(subject.goal, goal, 2)
  return sheet
}

interface Style {
  /** Whether it marks the ends. If not, they are gaps in the outer wall. */
  readonly marksEnds?: boolean
  draw(subject: Subject, random: Random): Sheet
}

/** The ways in which people draw mazes. */
export const STYLES: Record<string, Style> = {
  'blocks or thin walls': { draw: ({ maze }, random) => new DrawnMaze(maze, either(random)) },
  'smoothed hairlines': {
    draw: ({ maze }, random) =>
      new DrawnMaze(maze, { even: 1 + random.below(8) / 10, odd: 12 + random.below(99) / 10, margin: 4.5 }),
  },
  'cells that are not square': {
    draw: ({ maze }, random) => new DrawnMaze(maze, { ...either(random), stretch: random.pick([1.25, 1.5, 2]) }),
  },
  'coloured walls': {
    draw: ({ maze }, random) => {
      const wall = random.pick<Color>([BLUE, GREEN, RED, [150, 150, 150], [240, 150, 30]])
      return new DrawnMaze(maze, { ...either(random), wall, ground: random.pick<Color>([WHITE, [250, 240, 210]]) })
    },
  },
  'light walls on a dark ground': {
    draw: ({ maze }, random) => {
      const wall = random.pick<Color>([WHITE, [0, 230, 230], [60, 60, 255]])
      return new DrawnMaze(maze, { ...either(random), wall, ground: random.pick<Color>([BLACK, [25, 30, 45]]) })
    },
  },
  'paler walls inside a black one': {
    draw: ({ maze }, random) => {
      const sheet = new DrawnMaze(maze, { ...either(random), wall: random.pick<Color>([BLUE, [170, 170, 170]]) })
      for (const cell of borderOf(maze)) if (maze.cells[cell] === CLOSED) sheet.fill(maze.positionOf(cell), BLACK)
      return sheet
    },
  },
  'a see-through ground': {
    draw: ({ maze }, random) =>
      new DrawnMaze(maze, { ...either(random), wall: random.pick([BLACK, WHITE]), ground: null }),
  },
  'grid lines over blocks': {
    draw: ({ maze }, random) => {
      const size = between(random, 10, 20)
      const grey = random.pick([0, 110, 160, 200])
      const sheet = new DrawnMaze(maze, { even: size, odd: size })
      for (let at = 0; at < sheet.width; at += size) sheet.box(at, 0, at + 1, sheet.height, [grey, grey, grey])
      for (let at = 0; at < sheet.height; at += size) sheet.box(0, at, sheet.width, at + 1, [grey, grey, grey])
      return sheet
    },
  },
  'thin walls on squared paper': {
    draw: ({ maze }, random) => {
      const look = lines(random)
      const sheet = new DrawnMaze(maze, look)
      for (const [cell, state] of maze.cells.entries()) {
        const { x, y } = maze.positionOf(cell)
        if (state === OPEN && (x + y) % 2 === 1) sheet.fill({ x, y }, [205, 205, 215], (look.even - 1) / 2)
      }
      return sheet
    },
  },
  'an outer wall half as thick': {
    draw: ({ maze }, random) => {
      const even = random.pick([2, 4, 6])
      return new DrawnMaze(maze, { even, odd: between(random, 18, 26), margin: -even / 2 })
    },
  },
  'a drawn solution': {
    draw: (subject, random) => {
      const sheet = new DrawnMaze(subject.maze, either(random))
      sheet.trail(solutionOf(subject), between(random, 2, 3), random.pick([RED, BLUE, GREEN]))
      return sheet
    },
  },
  'a caption and arrows': {
    draw: ({ maze, start, goal }, random) => {
      const sheet = new DrawnMaze(maze, { ...either(random), margin: 36 })
      sheet.scribble(40, 3, sheet.width - random.pick([10, 50]), 10, BLACK, random)
      for (const [end, shift] of [
        [start, -8],
        [goal, 18],
      ] as const) {
        const { x, y } = sheet.middleOf(end)
        for (const side of [-3, 0, 3])
          sheet.line({ x: x + side, y: y + shift - (side ? 4 : 10) }, { x, y: y + shift }, 1, BLACK)
      }
      return sheet
    },
  },
  'dots at the ends of a solution': {
    marksEnds: true,
    draw: (subject, random) => {
      const look = random.pick([lines(random), { even: 14, odd: 14 }])
      const sheet = new DrawnMaze(subject.maze, look)
      sheet.trail(solutionOf(subject), 3, BLUE)
      sheet.dot(sheet.middleOf(subject.start), 0.35 * look.odd, GREEN)
      sheet.dot(sheet.middleOf(subject.goal), 0.35 * look.odd, RED)
      return sheet
    },
  },
  'letters at the ends': {
    marksEnds: true,
    draw: ({ maze, start, goal }, random) => {
      const sheet = new DrawnMaze(
        maze,
        random.pick([
          { even: 2, odd: 22 },
          { even: 18, odd: 18 },
        ]),
      )
      for (const { x, y } of [start, goal].map((end) => sheet.middleOf(end)))
        sheet.scribble(x - 4, y - 4, x + 5, 8, BLACK, random)
      return sheet
    },
  },
  'tiles with gaps': {
    marksEnds: true,
    draw: (subject, random) => drawTiles(subject, GREEN, RED, between(random, 16, 24)),
  },
}
