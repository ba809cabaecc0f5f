import type { Size } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Position } from '../position.ts'
import type { Carver, Ends, MazeGenerator } from './carver.ts'
import { cup, type Obstacle, randomObstacle } from './obstacles.ts'
import { featureSize } from './scatter-terrain.ts'

const { lines, line } = pseudocode({
  begin: ['begin with open ground'],
  trap: ['build a cup between the ends, facing the start', 'close'],
  loop: ['repeat many times'],
  pick: ['  pick a spot, and a wall, a rock or a cup'],
  build: ['  if there is room to walk round it, build it', 'close'],
})

/** How many obstacles are tried on each square of ground that could hold the biggest one. */
const TRIES = 6

/** The ends face each other along the longer side. They stand clear of the edge, so a search can spread all round. */
function ends({ width, height }: Size): Ends {
  const inset = Math.floor(Math.max(width, height) / 6)
  const middle = { x: width >> 1, y: height >> 1 }
  return width >= height
    ? { start: { ...middle, x: inset }, goal: { ...middle, x: width - 1 - inset } }
    : { start: { ...middle, y: inset }, goal: { ...middle, y: height - 1 - inset } }
}

function prepare(carver: Carver): void {
  const { maze, grid } = carver
  maze.isOpenField = true
  for (let cell = 0; cell < grid.cellCount; cell++) if (carver.isInShape(cell)) maze.setStateAt(cell, 'OPEN')
}

function run(carver: Carver): void {
  const { grid, random } = carver
  const { start, goal } = carver.stencil?.ends ?? ends(grid)
  carver.note(line.begin, grid.indexOf(start))

  function buildIfRoom(line: number, obstacle: Obstacle, middle: Position): void {
    const corner = { x: middle.x - (obstacle.width >> 1), y: middle.y - (obstacle.height >> 1) }
    if (!hasRoom(carver, obstacle, corner, [start, goal])) return
    for (let y = 0; y < obstacle.height; y++) {
      for (let x = 0; x < obstacle.width; x++) {
        if (obstacle.covers(x, y)) carver.close(line, grid.indexOf({ x: corner.x + x, y: corner.y + y }))
      }
    }
  }

  // A search that heads straight for the goal walks into this.
  const span = Math.max(3, Math.round((Math.min(grid.width, grid.height) * (35 + random.below(20))) / 100))
  const trap = cup(span, Math.max(2, Math.round(span / 2)), start.x < goal.x ? 'WEST' : 'NORTH')
  buildIfRoom(line.trap, trap, { x: grid.width >> 1, y: grid.height >> 1 })

  const size = featureSize(grid)
  for (let tries = (TRIES * grid.cellCount) / (size * size); tries > 0; tries--) {
    const spot = random.below(grid.cellCount)
    carver.note(line.pick, spot)
    buildIfRoom(line.build, randomObstacle(size, random), grid.positionOf(spot))
  }
}

/** An obstacle touches neither the edge nor another, even at a corner. So no open cell is ever cut off. */
function hasRoom({ maze }: Carver, { width, height }: Size, corner: Position, keptOpen: Position[]): boolean {
  for (let y = corner.y - 1; y <= corner.y + height; y++) {
    for (let x = corner.x - 1; x <= corner.x + width; x++) if (!maze.isPassable(x, y)) return false
  }
  return !keptOpen.some(({ x, y }) => x >= corner.x && x < corner.x + width && y >= corner.y && y < corner.y + height)
}

export const field: MazeGenerator = {
  label: 'Field',
  about: 'Open ground with scattered obstacles, where searches differ most.',
  usesStack: false,
  pseudocode: lines,
  prepare,
  run,
  ends,
}
