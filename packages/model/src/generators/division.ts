import { type Carver, NODE_SPACING } from './carver.ts'

/** An open rectangle: the index of its top left cell, and its size in nodes. */
interface Chamber {
  readonly corner: number
  readonly columns: number
  readonly rows: number
}

/** Opens everything, then splits each chamber by a wall with one gap, until all of them are corridors. */
export function division(carver: Carver): void {
  const { random, maze } = carver
  for (let y = 0; y < cellsAlong(carver.rows); y++) {
    for (let x = 0; x < cellsAlong(carver.columns); x++) carver.open(y * maze.width + x)
  }
  carver.endStep(0)

  const chambers: Chamber[] = [{ corner: 0, columns: carver.columns, rows: carver.rows }]
  for (let chamber = chambers.pop(); chamber; chamber = chambers.pop()) {
    const { corner, columns, rows } = chamber
    if (columns === 1 || rows === 1) continue
    if (rows > columns || (rows === columns && random.below(2) === 0)) {
      const above = 1 + random.below(rows - 1)
      const lower = corner + carver.nodeAt(0, above)
      buildWall(carver, lower - maze.width, 1, columns)
      chambers.push({ corner: lower, columns, rows: rows - above }, { corner, columns, rows: above })
    } else {
      const before = 1 + random.below(columns - 1)
      const right = corner + carver.nodeAt(before, 0)
      buildWall(carver, right - 1, maze.width, rows)
      chambers.push({ corner: right, columns: columns - before, rows }, { corner, columns: before, rows })
    }
  }
}

function buildWall(carver: Carver, first: number, stride: number, nodes: number): void {
  const gap = carver.random.below(nodes) * NODE_SPACING
  for (let place = 0; place < cellsAlong(nodes); place++) {
    if (place !== gap) carver.close(first + place * stride)
  }
  carver.endStep(first + gap * stride)
}

function cellsAlong(nodes: number): number {
  return nodes * NODE_SPACING - 1
}
