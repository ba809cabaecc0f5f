import { DIRECTIONS } from '../../direction.ts'
import { LAYER_NAMES, LAYERS, type LayerName } from '../../layers.ts'
import { CLOSED, Maze, OPEN, type Size } from '../../maze.ts'
import type { Position } from '../../position.ts'
import { Puzzle } from '../../puzzle.ts'
import { layerValueOf } from '../../terrain.ts'
import { type Coder, Malformed, TooNew } from './coder.ts'

/** A number never changes its meaning. */
const LAYER_IDS: Record<LayerName, number> = { cost: 0 }

export function writePuzzle(coder: Coder, puzzle: Puzzle): void {
  const { maze } = puzzle
  coder.flag('open field', maze.isOpenField)
  codeWalls(coder, maze, maze.unmarkedCells())
  for (const [layer, values] of maze.layers.inUse()) {
    coder.flag('has a layer', true)
    coder.number('layer', LAYER_IDS[layer])
    codeLayer(coder, maze, values.slice())
  }
  coder.flag('has a layer', false)
  for (const end of [puzzle.getExplorerPosition(), puzzle.getGoal()])
    coder.number('end', end ? maze.indexOf(end) + 1 : 0)
  coder.bits('heading', 2, DIRECTIONS.indexOf(puzzle.getExplorerHeading() ?? 'SOUTH'))
}

export function readPuzzle(coder: Coder, size: Size): Puzzle {
  const isOpenField = coder.flag('open field')
  const maze = new Maze(size.width, size.height, codeWalls(coder, size, new Uint8Array(size.width * size.height)))
  maze.isOpenField = isOpenField
  while (coder.flag('has a layer')) readLayer(coder, maze)
  const puzzle = Puzzle.of(maze, readEnd(coder, maze), readEnd(coder, maze))
  const heading = DIRECTIONS[coder.bits('heading', 2)]
  while (puzzle.hasExplorer() && puzzle.getExplorerHeading() !== heading) puzzle.moveExplorer('RIGHT')
  return puzzle
}

function readLayer(coder: Coder, maze: Maze): void {
  const id = coder.number('layer')
  const layer = LAYER_NAMES.find((name) => LAYER_IDS[name] === id)
  if (!layer) throw new TooNew()
  if (maze.layers.bytesOf(layer)) throw new Malformed()
  const values = codeLayer(coder, maze, new Uint8Array(maze.cells.length))
  if (values.some((value) => value > LAYERS[layer].maxValue)) throw new Malformed()
  maze.layers.replace(layer, layer === 'cost' ? values.map(layerValueOf) : values)
}

function readEnd(coder: Coder, maze: Maze): Position | null {
  const cell = coder.number('end') - 1
  if (cell < 0) return null
  if (cell >= maze.cells.length || maze.cells[cell] === CLOSED) throw new Malformed()
  return maze.positionOf(cell)
}

/** Predicts each cell from those before it that it touches, and from its place in the lattice that most carvers use. */
function codeWalls(coder: Coder, { width, height }: Size, cells: Uint8Array): Uint8Array {
  const at = (x: number, y: number): number => (x < 0 || x >= width || y < 0 ? CLOSED : cells[y * width + x])
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const place = x === width - 1 || y === height - 1 ? 'edge' : 'inside'
      const context = `${place} ${x % 2}${y % 2} ${at(x - 1, y)}${at(x - 1, y - 1)}${at(x, y - 1)}${at(x + 1, y - 1)}`
      cells[y * width + x] = coder.flag(context, at(x, y) === OPEN) ? OPEN : CLOSED
    }
  }
  return cells
}

/** Values lie in patches, so most open cells repeat the last value in their column or in their row. */
function codeLayer(coder: Coder, { width, cells }: Maze, values: Uint8Array): Uint8Array {
  const lastInColumn = new Uint8Array(width + 1)
  let lastInRow = 0
  for (let cell = 0; cell < cells.length; cell++) {
    const x = cell % width
    if (x === 0) lastInRow = lastInColumn[0]
    if (cells[cell] === CLOSED) continue
    const above = lastInColumn[x]
    const context = `${lastInRow === above} ${above === lastInColumn[x + 1]} ${above === 0}`
    if (coder.flag(`as above ${context}`, values[cell] === above)) values[cell] = above
    else if (lastInRow !== above && coder.flag(`as before ${context}`, values[cell] === lastInRow))
      values[cell] = lastInRow
    else values[cell] = Math.min(coder.number(`after ${above}`, values[cell]), 0xff)
    lastInRow = lastInColumn[x] = values[cell]
  }
  return values
}
