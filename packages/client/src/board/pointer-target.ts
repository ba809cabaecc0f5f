import type { Position } from '@mazemates/model/position'
import { type Camera, toMaze } from './camera.ts'
import type { GestureTarget } from './gestures.ts'
import type { Scene } from './scene.ts'

export interface PointerTarget extends GestureTarget {
  hover(point: Position | null): void
}

/** Translates between a pointer's CSS pixels, the camera's device pixels and the scene's cells. */
export function pointerTarget(
  camera: Camera,
  scene: () => Scene,
  steer: (moveCamera: () => void) => void,
): PointerTarget {
  const onCanvas = ({ x, y }: Position): Position => ({
    x: x * camera.projection.ratio,
    y: y * camera.projection.ratio,
  })
  const inCells = (point: Position): Position => toMaze(camera.projection, onCanvas(point))
  const cellAt = (point: Position): Position => ({ x: Math.floor(inCells(point).x), y: Math.floor(inCells(point).y) })
  const inMaze = (cell: Position): boolean => scene().maze?.inMaze(cell) ?? false
  return {
    cellAt,
    inMaze,
    input: () => scene().input,
    zoomBy: (factor, anchor) => steer(() => camera.zoomBy(factor, onCanvas(anchor))),
    panBy(dx, dy): void {
      const { x, y } = onCanvas({ x: dx, y: dy })
      steer(() => camera.panBy(x, y))
    },
    hover(point): void {
      if (point && inMaze(cellAt(point))) scene().onHover?.(cellAt(point), inCells(point))
      else scene().onHover?.(null, null)
    },
  }
}
