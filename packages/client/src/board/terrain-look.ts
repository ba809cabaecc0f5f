import { TERRAIN_COLORS } from '@mazemates/model/terrain'
import { Color } from 'pixi.js'
import type { Frame } from './frame-loop.ts'
import type { Paint } from './scene.ts'
import { createPen, type Pen } from './surface.ts'
import { THEMES, type Theme } from './theme.ts'

/** The dark theme's floor is this much dimmer. Terrain dims with it, or sand would be as light as floor. */
const DARK_DIMMING = '#e3e3e3'
const INK = '#14211c'
/** In CSS pixels. */
const SMALLEST_CELL_WITH_DIGIT = 14
const SMALLEST_DIGIT = 8

const grains = (...places: string[]): string => places.map((place) => `M${place}h0.2`).join('')
const waves = (...heights: number[]): string => heights.map((y) => `M0,${y}q3,-2 6,0t6,0`).join('')
const FEW_GRAINS = grains('2.5,3', '8,2', '4,9')
const HATCHING = 'M-1,4 4,-1M-1,10 10,-1M2,13 13,2M8,13 13,8'

/** By cost, as SVG paths in a cell of side 12: grains for sand, hatching for mud and waves for water. */
const PATTERNS: Readonly<Record<number, string>> = {
  2: FEW_GRAINS,
  3: FEW_GRAINS + grains('5.5,5.5', '10,5', '1.5,7', '5,1.2', '1.5,10.7'),
  4: HATCHING,
  5: `${HATCHING}M-1,1 1,-1M-1,7 7,-1M-1,13 13,-1M5,13 13,5M11,13 13,11`,
  6: `${HATCHING}M8,-1 13,4M2,-1 13,10M-1,2 10,13M-1,8 4,13`,
  7: waves(4),
  8: waves(3, 9),
  9: waves(2, 6, 10),
}
const PATTERN_SIDE = 12

/** What a cost above that of floor looks like. */
export function terrainKind(cost: number): 'sand' | 'mud' | 'water' {
  return cost < 4 ? 'sand' : cost < 7 ? 'mud' : 'water'
}

/** Indexed by the bytes of a maze's `cost` layer. */
export function terrainPalette(theme: Theme, opacity: number): Paint[] {
  const palette: Paint[] = []
  for (const [cost, color] of Object.entries(TERRAIN_COLORS)) {
    const shade = new Color(color).multiply(theme === THEMES.dark ? DARK_DIMMING : '#ffffff')
    palette[Number(cost)] = shade.setAlpha(opacity).toHexa()
  }
  return palette
}

/** One cell's pattern, on nothing. Where there is room, its cost is in the bottom right corner. */
export function terrainTile(frame: Frame, cost: number): HTMLCanvasElement {
  const { scale, ratio } = frame
  const pen = createPen(scale, scale)
  const unit = scale / PATTERN_SIDE
  const pattern = new Path2D()
  pattern.addPath(new Path2D(PATTERNS[cost]), { a: unit, d: unit })
  const isGrain = PATTERNS[cost].startsWith(FEW_GRAINS)
  const lineWidth = Math.min(Math.max(ratio, unit * 0.4), 2 * ratio) * (isGrain ? 1.8 : 1)
  Object.assign(pen, { strokeStyle: INK, globalAlpha: isGrain ? 0.4 : 0.24, lineWidth, lineCap: 'round' })
  pen.stroke(pattern)
  drawDigit(pen, frame, cost)
  return pen.canvas
}

export function drawDigit(pen: Pen, { scale, ratio, fontFamily }: Frame, cost: number): void {
  if (scale < SMALLEST_CELL_WITH_DIGIT * ratio) return
  const size = Math.max(SMALLEST_DIGIT * ratio, scale * 0.25)
  const place = [String(cost), scale - size * 0.2, scale - size * 0.2] as const
  Object.assign(pen, { font: `700 ${size}px ${fontFamily}`, textAlign: 'right', lineJoin: 'round', globalAlpha: 1 })
  // The pattern is rubbed out around the digit, and a pale edge keeps the digit readable on deep water.
  Object.assign(pen, { globalCompositeOperation: 'destination-out', lineWidth: size * 0.5 }).strokeText(...place)
  pen.globalCompositeOperation = 'source-over'
  Object.assign(pen, { strokeStyle: '#ffffffa6', lineWidth: size * 0.25 }).strokeText(...place)
  Object.assign(pen, { fillStyle: INK }).fillText(...place)
}
