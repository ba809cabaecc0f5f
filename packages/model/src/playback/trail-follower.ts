import { NO_PARENT, type Parents, parentOf } from '../parents.ts'

/** Gives one trail after another over the same parents. Each costs only the part that differs from the last. */
export class TrailFollower {
  private readonly parents: Parents
  private readonly trail: Int32Array
  /** Where each cell stands in `trail`, if it still does. */
  private readonly places: Int32Array
  private length = 0

  constructor(parents: Parents) {
    this.parents = parents
    // Pages that are never written take no memory.
    this.trail = new Int32Array(parents.length)
    this.places = new Int32Array(parents.length)
  }

  /** The cells from the start to this one. The next call overwrites them. */
  trailTo(end: number): Int32Array {
    const { parents, trail, places } = this
    const branch: number[] = []
    let cell = end
    for (; cell !== NO_PARENT && !this.holds(cell); cell = parentOf(parents, cell)) branch.push(cell)
    this.length = cell === NO_PARENT ? 0 : places[cell] + 1
    for (const added of branch.reverse()) {
      places[added] = this.length
      trail[this.length++] = added
    }
    return trail.subarray(0, this.length)
  }

  private holds(cell: number): boolean {
    return this.places[cell] < this.length && this.trail[this.places[cell]] === cell
  }
}
