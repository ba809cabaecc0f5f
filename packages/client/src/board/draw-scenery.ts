import { FLOOR_COST, MAX_COST, TERRAIN_COLORS, TERRAINS } from '@mazemates/model/terrain'
import { mix } from './colors.ts'
import type { Frame } from './frame-loop.ts'
import { type Joins, joinsOf, NOTHING, type Patch, WALL } from './patch.ts'
import { traceRoundedRect } from './rounded-rect.ts'
import { createPen, type Pen } from './surface.ts'
import { drawDigit, terrainKind } from './terrain-look.ts'
import type { World } from './worlds.ts'

// In cells.
const HEDGE_WIDTH = 0.56
const HIGHLIGHT_WIDTH = 0.24
const PUDDLE_WIDTH = 1
const TILE_GAP = 0.04
const SHADOW = '#2b1c0526'
const EARTH = '#8a6a2b'
const WET_EARTH = '#7a4418'

/** As SVG paths of round strokes in a cell of side 12, each with its width and colour. */
type Decoration = readonly (readonly [path: string, width: number, color: string])[]

const dots = (...places: string[]): string => places.map((place) => `M${place}h0.01`).join('')
const SAND: Decoration = [[dots('3,4', '6.2,2.6', '9,4.4', '5.4,6', '2.8,8', '8,7.4', '5.6,9.4'), 0.9, '#b8924a']]
const MUD: Decoration = [
  ['M2.8,5.4q1.6,-2.8 4.2,-2M9.2,6.8q-1.4,2.6 -4.2,2M5.2,6.2q0.8,0.6 1.8,-0.4', 1, '#5c3618'],
  [dots('8.6,4', '3.4,7.8'), 1.1, '#dcb684'],
]
const WATER: Decoration = [['M2.4,5q1.2,-1.4 2.4,0t2.4,0M4.4,8q1.2,-1.4 2.4,0t2.4,0', 0.8, '#ffffffcc']]

/** Draws a faint tile on each open cell, so that it stays clear that moves go by cells. */
export function drawFloor(pen: Pen, { scale }: Frame, world: World, patch: Patch): void {
  const gap = Math.max(1, Math.round(TILE_GAP * scale))
  const tile = createPen(scale, scale)
  traceRoundedRect(tile, { x: gap, y: gap, width: scale - 2 * gap, height: scale - 2 * gap }, scale * 0.16)
  Object.assign(tile, { fillStyle: world.floor }).fill()
  pen.fillStyle = pen.createPattern(tile.canvas, 'repeat') as CanvasPattern
  forEachCell(patch, (x, y, kind) => {
    if (kind !== WALL && kind !== NOTHING) pen.fillRect(x * scale, y * scale, scale, scale)
  })
}

/** Fills the open cells, and as far as the middle of the hedges round them. */
export function drawShapedGround(pen: Pen, { scale }: Frame, world: World, patch: Patch): void {
  pen.fillStyle = groundColor(world)
  for (let y = -1; y <= patch.side; y++) {
    for (let x = -1; x <= patch.side; x++) {
      const kind = patch.kindAt(x, y)
      if (kind !== WALL && kind !== NOTHING) pen.fillRect((x - 0.5) * scale, (y - 0.5) * scale, 2 * scale, 2 * scale)
    }
  }
}

/** What shows between the tiles. */
export function groundColor({ floor }: World): string {
  return mix(floor, EARTH, 0.07)
}

/** Draws terrain as puddles. Grains, swirls and waves tell sand, mud and water apart without colour. */
export function drawTerrain(pen: Pen, frame: Frame, patch: Patch): void {
  const { scale } = frame
  for (let cost = FLOOR_COST + 1; cost <= MAX_COST; cost++) {
    if (!patch.has(cost)) continue
    const puddles = shapeOf(joinsOf(patch, cost), scale)
    const color = terrainKind(cost) === 'mud' ? mix(TERRAIN_COLORS[cost], WET_EARTH, 0.6) : TERRAIN_COLORS[cost]
    paint(pen, puddles, mix(color, '#000000', 0.18), PUDDLE_WIDTH * scale)
    paint(pen, puddles, color, (PUDDLE_WIDTH - 0.12) * scale)
    drawOnEach(pen, patch, cost, decorationOf(frame, cost))
  }
}

/** Draws the walls four times, a little higher each time: shadow, side, top and highlight. */
export function drawHedges(pen: Pen, { scale }: Frame, world: World, patch: Patch): void {
  const hedges = shapeOf(joinsOf(patch, WALL), scale)
  const coats = [
    [SHADOW, HEDGE_WIDTH, 0.19],
    [world.side, HEDGE_WIDTH, 0.09],
    [world.top, HEDGE_WIDTH, -0.07],
    [world.highlight, HIGHLIGHT_WIDTH, -0.12],
  ] as const
  for (const [color, width, drop] of coats) {
    pen.save()
    pen.translate(0, Math.round(drop * scale))
    // This width puts both edges of the stroke on whole pixels.
    paint(pen, hedges, color, scale - 2 * Math.round((scale * (1 - width)) / 2))
    pen.restore()
  }
}

/** Writes the cost on terrain that has no name, and on all terrain in a maze that is being built. */
export function drawCosts(pen: Pen, frame: Frame, patch: Patch): void {
  for (let cost = FLOOR_COST + 1; cost <= MAX_COST; cost++) {
    if (!patch.has(cost) || (!frame.editing && TERRAINS.some((terrain) => terrain.cost === cost))) continue
    const digit = createPen(frame.scale, frame.scale)
    drawDigit(digit, frame, cost)
    drawOnEach(pen, patch, cost, digit.canvas)
  }
}

function drawOnEach(pen: Pen, patch: Patch, wanted: number, tile: HTMLCanvasElement): void {
  forEachCell(patch, (x, y, kind) => {
    if (kind === wanted) pen.drawImage(tile, x * tile.width, y * tile.height)
  })
}

function decorationOf(frame: Frame, cost: number): HTMLCanvasElement {
  const pen = createPen(frame.scale, frame.scale)
  pen.scale(frame.scale / 12, frame.scale / 12)
  for (const [path, lineWidth, strokeStyle] of { sand: SAND, mud: MUD, water: WATER }[terrainKind(cost)]) {
    Object.assign(pen, { lineWidth, strokeStyle, lineCap: 'round', lineJoin: 'round' }).stroke(new Path2D(path))
  }
  return pen.canvas
}

interface Shape {
  readonly lines: Path2D
  readonly blocks: Path2D
}

function shapeOf(joins: Joins, scale: number): Shape {
  const shape = { lines: new Path2D(), blocks: new Path2D() }
  const middle = (cell: number): number => (cell + 0.5) * scale
  for (const [x, y, toX, toY] of joins.lines) {
    shape.lines.moveTo(middle(x), middle(y))
    // Some browsers leave out a line of no length.
    shape.lines.lineTo(middle(toX) + (x === toX && y === toY ? 0.01 : 0), middle(toY))
  }
  for (const [x, y, toX, toY] of joins.blocks) {
    shape.blocks.rect(middle(x), middle(y), (toX - x) * scale, (toY - y) * scale)
  }
  return shape
}

function paint(pen: Pen, { lines, blocks }: Shape, color: string, lineWidth: number): void {
  Object.assign(pen, { fillStyle: color, strokeStyle: color, lineWidth, lineCap: 'round' })
  pen.fill(blocks)
  pen.stroke(lines)
}

function forEachCell(patch: Patch, visit: (x: number, y: number, kind: number) => void): void {
  for (let y = 0; y < patch.side; y++) {
    for (let x = 0; x < patch.side; x++) visit(x, y, patch.kindAt(x, y))
  }
}
