import type { Size } from '../maze.ts'
import type { Template } from './template.ts'

/** Some nodes of a rectangle of nodes: a byte each, row by row. */
export interface Tracing extends Size {
  readonly inked: Uint8Array
}

/** The size of the template when it is as big as fits in this room. */
export function scaledToFit(template: Size, room: Size): Size {
  const scale = Math.min(room.width / template.width, room.height / template.height)
  const side = (length: number): number => Math.max(1, Math.round(length * scale))
  return { width: side(template.width), height: side(template.height) }
}

/** Stretches a template over this many nodes, and keeps those that are nearly half inked or more. It keeps at least one. */
export function trace(template: Template, { width, height }: Size): Tracing {
  // Each way, a node is sampled once for each of the template's units, so no pixel of a silhouette is passed over.
  const samples = Math.ceil(Math.max(template.width, template.height) / Math.max(width, height))
  const across = template.width / (width * samples)
  const down = template.height / (height * samples)
  const ink = new Uint32Array(width * height)
  for (let y = 0; y < height * samples; y++) {
    for (let x = 0; x < width * samples; x++) {
      if (template.ink((x + 0.5) * across, (y + 0.5) * down))
        ink[Math.floor(y / samples) * width + Math.floor(x / samples)]++
    }
  }
  const enough = 0.45 * ink.reduce((most, count) => Math.max(most, count))
  return { width, height, inked: Uint8Array.from(ink, (count) => Number(count >= enough)) }
}

/** The smallest rectangle that holds every 1 of these bytes. There must be one. */
export function boundsOf({ width }: Size, inked: Uint8Array): Size & { left: number; top: number } {
  const [top, bottom] = [inked.indexOf(1), inked.lastIndexOf(1)].map((pixel) => Math.floor(pixel / width))
  let [left, right] = [width, 0]
  for (let pixel = inked.indexOf(1); pixel >= 0; pixel = inked.indexOf(1, pixel + 1)) {
    left = Math.min(left, pixel % width)
    right = Math.max(right, pixel % width)
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 }
}
