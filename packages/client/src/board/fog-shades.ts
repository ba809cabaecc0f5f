import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Rectangle } from '@mazemates/model/rectangle'
import { clamp } from './camera.ts'
import type { Overlay } from './scene.ts'

/** Pixels to a cell, each way. */
export const GRAIN = 4
const UNSEEN = 255
const REMEMBERED = 150
/** In cells. What is in sight is fully lit this near the torch, and dims beyond. */
const BRIGHT_REACH = 3.2
const DIMMING_A_CELL = 20
const DIMMEST_IN_SIGHT = 90

export function isHidden({ values, palette }: Overlay, cell: number): boolean {
  return palette[values[cell]] === 'fog'
}

/**
 * How dark each pixel of these cells is, from 0 to 255, row by row. The light of an open cell spills a little way
 * onto its neighbours, as far as the back of a hedge, but never onto a cell that the fog hides.
 */
export function fogShades(maze: Maze, fog: Overlay, cells: Rectangle, torch: Position | undefined): Uint8Array {
  const across = cells.width * GRAIN
  const shades = new Uint8Array(across * cells.height * GRAIN).fill(UNSEEN)

  function light(x: number, y: number, shade: number): void {
    for (let row = 1 - GRAIN; row < 2 * GRAIN - 1; row++) {
      for (let column = 1 - GRAIN; column < 2 * GRAIN - 1; column++) {
        const at = (y * GRAIN + row) * across + x * GRAIN + column
        shades[at] = Math.min(shades[at], shade)
      }
    }
  }

  const hidden: Position[] = []
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) {
      const position = { x: cells.x + x, y: cells.y + y }
      if (!maze.inMaze(position)) continue
      const cell = maze.indexOf(position)
      const isInner = x > 0 && y > 0 && x < cells.width - 1 && y < cells.height - 1
      if (isHidden(fog, cell)) hidden.push({ x, y })
      else if (isInner && maze.isPassableAt(cell)) light(x, y, shadeOf(fog, cell, position, torch))
    }
  }
  for (const { x, y } of hidden) {
    for (let row = y * GRAIN; row < (y + 1) * GRAIN; row++) {
      shades.fill(UNSEEN, row * across + x * GRAIN, row * across + (x + 1) * GRAIN)
    }
  }
  return softened(shades, across)
}

function shadeOf({ values, palette }: Overlay, cell: number, { x, y }: Position, torch: Position | undefined): number {
  if (palette[values[cell]]) return REMEMBERED
  const distance = torch ? Math.hypot(x + 0.5 - torch.x, y + 0.5 - torch.y) : 0
  return clamp((distance - BRIGHT_REACH) * DIMMING_A_CELL, 0, DIMMEST_IN_SIGHT)
}

/** Blurs the dark into the light, and never the other way. */
function softened(shades: Uint8Array, across: number): Uint8Array {
  const soft = shades.slice()
  const threeAt = (at: number): number => shades[at - 1] + shades[at] + shades[at + 1]
  for (let at = across + 1; at < shades.length - across - 1; at++) {
    if (shades[at] === UNSEEN) continue
    soft[at] = Math.max(shades[at], (threeAt(at - across) + threeAt(at) + threeAt(at + across)) / 9)
  }
  return soft
}
