import type { Size } from '../maze.ts'
import type { Position } from '../position.ts'
import type { Figure } from './figure.ts'

/** A figure is sampled at about this many points along its longer side, or at each node if there are more. */
const SAMPLES = 256

/** Some nodes of a rectangle of nodes: a byte each, row by row. */
export interface Tracing extends Size {
  readonly inked: Uint8Array
  /** Where a maze in it starts, and where it ends. */
  readonly ends: readonly [Position, Position]
}

/** The size of the figure when it is as big as fits in this room. */
export function scaledToFit(figure: Size, room: Size): Size {
  const scale = Math.min(room.width / figure.width, room.height / figure.height)
  const side = (length: number): number => Math.max(1, Math.round(length * scale))
  return { width: side(figure.width), height: side(figure.height) }
}

/** Stretches a figure over this many nodes, and keeps those that are nearly half inked or more. It keeps at least one. */
export function trace(figure: Figure, { width, height }: Size): Tracing {
  const samples = Math.ceil(SAMPLES / Math.max(width, height))
  const across = figure.width / (width * samples)
  const down = figure.height / (height * samples)
  const ink = new Uint32Array(width * height)
  for (let y = 0; y < height * samples; y++) {
    for (let x = 0; x < width * samples; x++) {
      if (figure.ink((x + 0.5) * across, (y + 0.5) * down))
        ink[Math.floor(y / samples) * width + Math.floor(x / samples)]++
    }
  }
  const enough = 0.45 * ink.reduce((most, count) => Math.max(most, count))
  const inked = Uint8Array.from(ink, (count) => Number(count >= enough))
  return { width, height, inked, ends: oppositeEnds({ width, height }, inked) }
}

/** The top node and the bottom one, or in a wide shape the left and the right. So both are on the outline. */
function oppositeEnds({ width, height }: Size, inked: Uint8Array): [Position, Position] {
  const rank = ({ x, y }: Position): number => (width > 1.25 * height ? x * height + y : y * width + x)
  let first: Position | undefined
  let last: Position | undefined
  for (let node = inked.indexOf(1); node >= 0; node = inked.indexOf(1, node + 1)) {
    const position = { x: node % width, y: Math.floor(node / width) }
    if (!first || rank(position) < rank(first)) first = position
    if (!last || rank(position) > rank(last)) last = position
  }
  return [first as Position, last as Position]
}
