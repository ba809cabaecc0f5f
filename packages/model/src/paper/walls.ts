import { pathOf } from '../formats/export/svg-parts.ts'
import type { Maze, Size } from '../maze.ts'
import type { Door } from './doors.ts'
import type { Ground } from './ground.ts'

/** SVG paths at one unit a cell, which a PDF takes too. */
export interface Walls {
  readonly lines: string
  /** What gets a pale grey, so that nobody takes it for floor. */
  readonly shade: string
  /** Thin walls leave a corridor two units wide, and blocks leave it one. */
  readonly isThin: boolean
}

/** With more 2x2 squares than this for each open cell, a maze is more field than corridors. */
const MOST_SQUARES_A_CELL = 1 / 8
const PILLAR = 0.5

type Test = (x: number, y: number) => boolean

export function traceWalls(ground: Ground, doors: readonly Door[]): Walls {
  return isField(ground.maze) ? traceBlocks(ground, doors) : traceThinWalls(ground, doors)
}

function isField(maze: Maze): boolean {
  const isOpen = (cell: number): boolean => maze.isPassableAt(cell)
  let squares = 0
  for (let cell = 0; cell < maze.cells.length; cell++)
    squares += Number(isOpen(cell) && maze.grid.isSquareAt(cell, isOpen))
  return squares > (maze.cells.length - maze.count('CLOSED')) * MOST_SQUARES_A_CELL
}

/** Joins the middles of neighbouring closed cells, wherever the line would have floor on a side. */
function traceThinWalls(ground: Ground, doors: readonly Door[]): Walls {
  const { maze } = ground
  const gaps = doors.flatMap(({ gap }) => gap)
  const isOpen: Test = (x, y) => maze.isPassable(x, y)
  const isWall: Test = (x, y) => !isOpen(x, y) && !gaps.some((gap) => gap.x === x && gap.y === y)
  const isFloor: Test = (x, y) => ground.patchAt(x, y) === 'floor'
  const straight = joinLines(maze, 0.5, {
    across: (x, y) => isWall(x, y) && isWall(x + 1, y) && (isFloor(x, y - 1) || isFloor(x, y)),
    down: (x, y) => isWall(x, y) && isWall(x, y + 1) && (isFloor(x - 1, y) || isFloor(x, y)),
  })
  // Nobody can step between two walls that meet at a corner, so a line must join them too.
  const slants = drawEach(maze, (x, y) => {
    const [isFirstOpen, isSecondOpen] = [isOpen(x, y), isOpen(x + 1, y)]
    if (isFirstOpen === isSecondOpen || isOpen(x + 1, y + 1) !== isFirstOpen || isOpen(x, y + 1) !== isSecondOpen)
      return ''
    return isFirstOpen ? `M${x + 1.5} ${y + 0.5}l-1 1` : `M${x + 0.5} ${y + 0.5}l1 1`
  })
  const pillars = drawEach(maze, (x, y) => {
    if (isOpen(x, y) || [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => (dx || dy) && !isOpen(x + dx, y + dy))))
      return ''
    return `M${x + (1 - PILLAR) / 2} ${y + (1 - PILLAR) / 2}h${PILLAR}v${PILLAR}h-${PILLAR}z`
  })
  const solid = drawEach(maze, (x, y) => (ground.patchAt(x, y) === 'solid' ? `M${x + 0.5} ${y + 0.5}h1v1h-1z` : ''))
  return { lines: straight + slants + pillars, shade: solid + pillars, isThin: true }
}

/** Outlines the floor, and shades the closed cells that touch it. */
function traceBlocks(ground: Ground, doors: readonly Door[]): Walls {
  const { maze } = ground
  // A door leads through the maze's own border, if it has one.
  const mouths = doors.map(({ end, way, gap }) => ({ ...(maze.inMaze(gap[0]) ? gap[0] : end), way }))
  const isFloor: Test = (x, y) => maze.isPassable(x, y) || mouths.some((mouth) => mouth.x === x && mouth.y === y)
  const isMouth = (x: number, y: number, axis: 'x' | 'y'): boolean =>
    mouths.some(
      ({ way, ...cell }) => way[axis] && cell.x + Math.max(way.x, 0) === x && cell.y + Math.max(way.y, 0) === y,
    )
  const lines = joinLines(maze, 0, {
    across: (x, y) => isFloor(x, y - 1) !== isFloor(x, y) && !isMouth(x, y, 'y'),
    down: (x, y) => isFloor(x - 1, y) !== isFloor(x, y) && !isMouth(x, y, 'x'),
  })
  const shade = pathOf(maze, (cell) => {
    const { x, y } = maze.positionOf(cell)
    return !isFloor(x, y) && [-1, 0].some((dy) => [-1, 0].some((dx) => ground.patchAt(x + dx, y + dy) === 'floor'))
  })
  return { lines, shade, isThin: false }
}

/** One line for each run of unit lines. They start at whole coordinates plus `offset`, in the maze or just round it. */
function joinLines({ width, height }: Size, offset: number, has: { across: Test; down: Test }): string {
  const runs = (
    length: number,
    isDrawn: (at: number) => boolean,
    draw: (at: number, run: number) => string,
  ): string => {
    const lines: string[] = []
    for (let at = -1; at < length; at++) {
      const from = at
      while (at < length && isDrawn(at)) at++
      if (at > from) lines.push(draw(from + offset, at - from))
    }
    return lines.join('')
  }
  const lines: string[] = []
  for (let y = -1; y <= height; y++) {
    lines.push(
      runs(
        width,
        (x) => has.across(x, y),
        (x, run) => `M${x} ${y + offset}h${run}`,
      ),
    )
  }
  for (let x = -1; x <= width; x++) {
    lines.push(
      runs(
        height,
        (y) => has.down(x, y),
        (y, run) => `M${x + offset} ${y}v${run}`,
      ),
    )
  }
  return lines.join('')
}

/** Joins the paths that `draw` gives for the cells. */
export function drawEach({ width, height }: Size, draw: (x: number, y: number) => string): string {
  const row = (y: number): string => Array.from({ length: width }, (_, x) => draw(x, y)).join('')
  return Array.from({ length: height }, (_, y) => row(y)).join('')
}
