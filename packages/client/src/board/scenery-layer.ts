import type { Size } from '@mazemates/model/maze'
import type { Rectangle } from '@mazemates/model/rectangle'
import { toCanvas, toMaze } from './camera.ts'
import { drawCosts, drawFloor, drawHedges, drawShapedGround, drawTerrain, groundColor } from './draw-scenery.ts'
import { fontsLoaded } from './fonts.ts'
import type { Frame } from './frame-loop.ts'
import { type KindAt, Patch } from './patch.ts'
import type { Stage } from './stage.ts'
import { Surface } from './surface.ts'
import type { World } from './worlds.ts'

/** In device pixels. An edit redraws only the piece that it is in, and a pan only those that come into view. */
const PIECE_SIDE = 384

interface Piece {
  readonly patch: Patch
  readonly surface: Surface
}

/** The cells of the maze, and so many more on each side. */
export function grown({ width, height }: Size, by: number): Rectangle {
  return { x: -by, y: -by, width: width + 2 * by, height: height + 2 * by }
}

/** The floor ends under the middle of the outer hedge, or else at the band that holds the axes. */
export function floorOf({ edge }: Frame, maze: Size): Rectangle {
  return grown(maze, { own: -0.5, hedge: 0.5, band: 0 }[edge])
}

/** The outermost cells of a rectangle, as strips that do not overlap. */
function rimOf({ x, y, width, height }: Rectangle): Rectangle[] {
  const rows = [...new Set([y, y + height - 1])].map((row) => ({ x, y: row, width, height: 1 }))
  const columns = [...new Set([x, x + width - 1])].map((column) => ({
    x: column,
    y: y + 1,
    width: 1,
    height: height - 2,
  }))
  return height > 2 ? [...rows, ...columns] : rows
}

/** Cuts an area into pieces of at most `side` cells each way. */
function* piecesInView(frame: Frame, area: Rectangle, side: number): Iterable<Rectangle> {
  const from = toMaze(frame, { x: 0, y: 0 })
  const to = toMaze(frame, { x: frame.width, y: frame.height })
  const first = (cell: number, start: number): number => start + Math.max(0, Math.floor((cell - start) / side)) * side
  const right = area.x + area.width
  const bottom = area.y + area.height
  for (let y = first(from.y, area.y); y < Math.min(to.y, bottom); y += side) {
    for (let x = first(from.x, area.x); x < Math.min(to.x, right); x += side) {
      yield { x, y, width: Math.min(side, right - x), height: Math.min(side, bottom - y) }
    }
  }
}

/** The floor, terrain and hedges in view, cached in square pieces. */
export class SceneryLayer {
  private pieces = new Map<string, Piece>()
  private drawnLook = ''

  constructor(
    private readonly stage: Stage,
    private readonly maze: Size,
    private readonly parts: 'all' | 'outer-hedge',
  ) {}

  draw(frame: Frame, world: World, kindAt: KindAt, isShaped: boolean = false): void {
    const look = [
      isShaped && frame.theme.outside,
      frame.scale,
      frame.ratio,
      frame.edge,
      frame.editing,
      world.top,
      fontsLoaded,
    ].join()
    if (look !== this.drawnLook) this.clear()
    this.drawnLook = look
    const before = this.pieces
    this.pieces = new Map()
    const side = Math.ceil(PIECE_SIDE / frame.scale)
    const whole = grown(this.maze, frame.edge === 'hedge' ? 1 : 0)
    // A clear pixel costs as much to draw as any other, so the outer hedge is cut in strips.
    const areas = this.parts === 'all' ? [whole] : rimOf(whole)
    for (const cells of areas.flatMap((area) => [...piecesInView(frame, area, side)])) {
      const patch = new Patch(cells, side, kindAt)
      const key = `${cells.x},${cells.y}`
      const old = before.get(key)
      before.delete(key)
      const surface = old?.surface ?? new Surface(cells.width * frame.scale, cells.height * frame.scale, 'nearest')
      if (!old?.patch.equals(patch)) this.paint(frame, world, cells, { patch, surface }, isShaped)
      this.pieces.set(key, { patch, surface })
      this.stage.stretch(surface, { ...toCanvas(frame, cells), width: surface.width, height: surface.height })
    }
    for (const { surface } of before.values()) this.stage.retire(surface)
  }

  clear(): void {
    for (const { surface } of this.pieces.values()) this.stage.retire(surface)
    this.pieces.clear()
  }

  private paint(frame: Frame, world: World, cells: Rectangle, { patch, surface }: Piece, isShaped: boolean): void {
    const { pen } = surface
    const { scale } = frame
    pen.clearRect(0, 0, surface.width, surface.height)
    if (this.parts === 'all') {
      const { x, y, width, height } = floorOf(frame, this.maze)
      // Round a shape the page shows through, except in Build, where that would pass for floor.
      pen.fillStyle = isShaped ? frame.theme.outside : groundColor(world)
      if (!isShaped || frame.editing)
        pen.fillRect((x - cells.x) * scale, (y - cells.y) * scale, width * scale, height * scale)
      if (isShaped) drawShapedGround(pen, frame, world, patch)
      drawFloor(pen, frame, world, patch)
      drawTerrain(pen, frame, patch)
    }
    drawHedges(pen, frame, world, patch)
    drawCosts(pen, frame, patch)
    surface.upload()
  }
}
