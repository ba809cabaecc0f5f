import { isCell, NO_CELL } from '../grid.ts'
import type { Random } from '../random.ts'

/**
 * Cells, oldest first, any of which can be removed in constant time on average. A removed cell leaves a gap, as
 * closing each gap at once would make a big maze take quadratic time.
 */
export class CellList {
  private cells: number[] = []
  private count = 0

  isEmpty(): boolean {
    return this.count === 0
  }

  add(cell: number): void {
    this.cells.push(cell)
    this.count++
  }

  newestPlace(): number {
    return this.cells.length - 1
  }

  randomPlace(random: Random): number {
    let place: number
    do place = random.below(this.cells.length)
    while (this.cells[place] === NO_CELL)
    return place
  }

  at(place: number): number {
    return this.cells[place]
  }

  /** The other cells may get new places. */
  removeAt(place: number): void {
    this.cells[place] = NO_CELL
    this.count--
    while (this.cells.at(-1) === NO_CELL) this.cells.pop()
    if (this.cells.length > 2 * this.count) this.cells = this.cells.filter(isCell)
  }
}
