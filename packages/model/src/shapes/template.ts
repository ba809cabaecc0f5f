import type { Size } from '../maze.ts'

/**
 * Whether a point is inked. Every screen must find the same answer, so these use only arithmetic that every
 * JavaScript engine rounds alike.
 */
export type Region = (x: number, y: number) => boolean

/** A drawing that can be made any size. Its ink lies between (0, 0) and (width, height). */
export interface Template extends Size {
  readonly ink: Region
}

export function oval(middleX: number, middleY: number, radiusX: number, radiusY: number = radiusX): Region {
  return (x, y) => {
    const across = (x - middleX) / radiusX
    const down = (y - middleY) / radiusY
    return across * across + down * down <= 1
  }
}

export function box(left: number, top: number, right: number, bottom: number): Region {
  return (x, y) => x >= left && x <= right && y >= top && y <= bottom
}

export type Corner = readonly [x: number, y: number]

/** A point is inside if the contours wind round it. So a contour that runs the other way is a hole. */
export function outlined(contours: readonly (readonly Corner[])[]): Region {
  return (x, y) => {
    let winding = 0
    for (const corners of contours) {
      let from = corners[corners.length - 1]
      for (const to of corners) {
        const way = Number(to[1] > y) - Number(from[1] > y)
        if (way !== 0 && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) winding += way
        from = to
      }
    }
    return winding !== 0
  }
}

/** The corners are given as in SVG: `0,0 10,0 5,8`. */
export function polygon(points: string): Region {
  const corners = points.split(' ').map((point) => point.split(',').map(Number))
  return outlined([corners.map(([x, y]) => [x, y])])
}

export function all(...parts: Region[]): Region {
  return (x, y) => parts.some((part) => part(x, y))
}

export function without(whole: Region, ...holes: Region[]): Region {
  const hole = all(...holes)
  return (x, y) => whole(x, y) && !hole(x, y)
}

/** A template whose right half is the mirror image of this left half. */
export function mirrored(width: number, height: number, left: Region): Template {
  return { width, height, ink: (x, y) => left(Math.min(x, width - x), y) }
}
