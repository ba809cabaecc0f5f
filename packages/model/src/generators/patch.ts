import { DisjointSets } from '../containers/disjoint-sets.ts'
import { DIRECTIONS } from '../direction.ts'
import { isCell } from '../grid.ts'
import { CLOSED, Maze } from '../maze.ts'
import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import type { Random } from '../random.ts'
import type { Rectangle } from '../rectangle.ts'
import { pathBack } from '../trail.ts'

// The zones of a patch. RING is the cells beside the rectangle, and CORNER those that touch it only diagonally. Inside
// the rectangle, STAMPED is where a carved maze was copied in, and FREE is the rest.
const CORNER = 0
const RING = 1
const FREE = 2
const STAMPED = 3

/** A working copy of a rectangle and of the ring of cells around it, which tracks what is connected. */
export class Patch {
  private readonly maze: Maze
  /** Where the copy's top left cell is in the whole maze. */
  private readonly origin: Position
  private readonly zones: Uint8Array
  private readonly regions: DisjointSets
  /** The cells that must end up connected: the start, the goal, and the open cells beside the rectangle. */
  private readonly anchors: number[] = []

  /** With `inside` closed, the start and the goal still stay open. */
  constructor(puzzle: Puzzle, area: Rectangle, inside: 'as it is' | 'closed') {
    this.origin = { x: Math.max(area.x - 1, 0), y: Math.max(area.y - 1, 0) }
    this.maze = new Maze(
      Math.min(area.x + area.width + 1, puzzle.getWidth()) - this.origin.x,
      Math.min(area.y + area.height + 1, puzzle.getHeight()) - this.origin.y,
    )
    this.regions = new DisjointSets(this.maze.cells.length)
    this.zones = new Uint8Array(this.maze.cells.length)
    for (let cell = 0; cell < this.zones.length; cell++) {
      const { x, y } = this.maze.positionOf(cell)
      const at = { x: this.origin.x + x, y: this.origin.y + y }
      const zone = zoneOf(at, area)
      this.zones[cell] = zone
      if (!puzzle.maze.isPassable(at.x, at.y)) continue
      const isFixed = zone !== FREE || puzzle.isExplorerAt(at) || puzzle.isGoalAt(at)
      if (isFixed || inside === 'as it is') this.open(cell)
      if (isFixed && zone !== CORNER) this.anchors.push(cell)
    }
  }

  isOpenAt(x: number, y: number): boolean {
    return this.maze.isPassable(x - this.origin.x, y - this.origin.y)
  }

  /** Copies a maze in, as far as the 2x2 rule allows. */
  stamp(maze: Maze, at: Position): void {
    for (let y = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++) {
        const cell = this.maze.indexOf({ x: at.x - this.origin.x + x, y: at.y - this.origin.y + y })
        this.zones[cell] = STAMPED
        if (maze.isPassable(x, y) && this.canOpen(cell)) this.open(cell)
      }
    }
  }

  /** Tunnels between the separate regions, and returns whether they became one. */
  joinUp(random: Random): boolean {
    const open = this.cellsWhere((cell) => !this.isClosed(cell) && this.zones[cell] !== CORNER)
    // The stamped maze is the largest region, so joining the others to it takes the fewest tries.
    const main = open.find((cell) => this.zones[cell] === STAMPED) ?? open[0]
    const isApart = (cell: number): boolean => !this.areConnected(cell, main)
    let apart = random.shuffle(open.filter(isApart))
    for (let hasTunnelled = true; hasTunnelled; apart = apart.filter(isApart)) {
      hasTunnelled = false
      for (const cell of apart) {
        const tunnel = isApart(cell) ? this.tunnelFrom(cell, random) : []
        for (const step of tunnel) {
          if (!this.canOpen(step)) break
          this.open(step)
          // The tunnel may end in another cut-off region, and then a later tunnel may have to start from this cell.
          apart.push(step)
          hasTunnelled = true
        }
      }
    }
    return apart.length === 0
  }

  /** Fills the space outside the stamped maze with side branches, which join nothing and so make no 2x2 square. */
  sprout(random: Random): void {
    const isFree = (cell: number): boolean => this.isClosed(cell) && this.zones[cell] === FREE
    const stack = random.shuffle(this.cellsWhere(isFree))
    if (this.anchors.length === 0 && !this.zones.includes(STAMPED) && this.canOpen(stack[0])) this.open(stack[0])
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      if (!isFree(cell) || this.maze.exitsOf(cell).length !== 1) continue
      this.open(cell)
      stack.push(...random.shuffle(this.neighborsOf(cell)))
    }
  }

  /** Whether anchors that were connected in the old patch are connected in this one too. */
  keepsConnectionsOf(old: Patch): boolean {
    const firstOfRegion = new Map<number, number>()
    return this.anchors.every((anchor) => {
      const region = old.regions.find(anchor)
      if (!firstOfRegion.has(region)) firstOfRegion.set(region, anchor)
      return this.areConnected(anchor, firstOfRegion.get(region) as number)
    })
  }

  /** The cells of a shortest tunnel from this open cell to another region, or none if the 2x2 rule allows none. */
  private tunnelFrom(from: number, random: Random): number[] {
    const cameFrom = new Map([[from, from]])
    for (const [cell, parent] of cameFrom) {
      if (this.maze.exitsOf(cell).some((exit) => !this.areConnected(exit, from))) {
        return pathBack(cameFrom, cell).reverse()
      }
      // Open the tunnel's last two cells for a moment, so that the 2x2 rule counts them.
      const pretended = [cell, parent].filter((step) => step !== from)
      for (const step of pretended) this.maze.setStateAt(step, 'OPEN')
      for (const next of random.shuffle(this.neighborsOf(cell))) {
        if (!cameFrom.has(next) && this.canOpen(next)) cameFrom.set(next, cell)
      }
      for (const step of pretended) this.maze.setStateAt(step, 'CLOSED')
    }
    return []
  }

  private open(cell: number): void {
    this.maze.setStateAt(cell, 'OPEN')
    for (const exit of this.maze.exitsOf(cell)) this.regions.union(cell, exit)
  }

  private canOpen(cell: number): boolean {
    return this.isClosed(cell) && this.zones[cell] >= FREE && !this.maze.completesSquare(this.maze.positionOf(cell))
  }

  private areConnected(a: number, b: number): boolean {
    return this.regions.find(a) === this.regions.find(b)
  }

  private isClosed(cell: number): boolean {
    return this.maze.cells[cell] === CLOSED
  }

  private neighborsOf(cell: number): number[] {
    return DIRECTIONS.map((direction) => this.maze.grid.neighbor(cell, direction)).filter(isCell)
  }

  private cellsWhere(test: (cell: number) => boolean): number[] {
    const cells: number[] = []
    for (let cell = 0; cell < this.maze.cells.length; cell++) if (test(cell)) cells.push(cell)
    return cells
  }
}

function zoneOf({ x, y }: Position, area: Rectangle): number {
  const isInColumns = x >= area.x && x < area.x + area.width
  const isInRows = y >= area.y && y < area.y + area.height
  if (isInColumns && isInRows) return FREE
  return isInColumns || isInRows ? RING : CORNER
}
