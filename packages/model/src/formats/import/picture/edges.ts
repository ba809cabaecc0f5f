import { type Drawing, INKED } from './drawing.ts'
import { type Frame, lengthOf, type Span } from './frame.ts'

/** Where walls begin and end along one axis of a frame. The arrays have a weight for each of its lines of pixels. */
export interface Edges {
  readonly span: Span
  readonly begins: Uint32Array
  readonly ends: Uint32Array
}

/** An edge weighs more as it runs straight on, up to this, so that walls outweigh letters, curves and specks. */
const STRAIGHT = 8

export function findEdges({ width, bins, ink }: Drawing, { across, down }: Frame): [Edges, Edges] {
  const [columns, rows] = [across, down].map((span) => ({
    span,
    begins: new Uint32Array(lengthOf(span)),
    ends: new Uint32Array(lengthOf(span)),
  }))
  const above = new Uint8Array(lengthOf(across))
  const runsDown = new Uint8Array(lengthOf(across))
  for (let y = 0; y < lengthOf(down); y++) {
    const rowStart = (down.from + y) * width + across.from
    let [left, runAcross] = [0, 0]
    for (let x = 0; x < above.length; x++) {
      const here = Number(ink[bins[rowStart + x]] > INKED)
      runsDown[x] = x > 0 && here !== left ? Math.min(STRAIGHT, runsDown[x] + 1) : 0
      runAcross = y > 0 && here !== above[x] ? Math.min(STRAIGHT, runAcross + 1) : 0
      if (here) {
        columns.begins[x] += runsDown[x]
        rows.begins[y] += runAcross
      } else {
        columns.ends[x] += runsDown[x]
        rows.ends[y] += runAcross
      }
      left = above[x] = here
    }
  }
  return [columns, rows]
}
