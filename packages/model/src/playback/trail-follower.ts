/** Lists one trail after another from a `cameFrom` array, walking only the part that differs from the last trail. */
export class TrailFollower {
  private readonly cameFrom: Int32Array
  private readonly trail: Int32Array
  /** Where each cell stands in `trail`, if it still does. */
  private readonly places: Int32Array
  private length = 0

  constructor(cameFrom: Int32Array) {
    this.cameFrom = cameFrom
    this.trail = new Int32Array(cameFrom.length)
    this.places = new Int32Array(cameFrom.length)
  }

  /** The cells from the start to this one. The next call overwrites them. */
  trailTo(end: number): Int32Array {
    const { cameFrom, trail, places } = this
    const branch: number[] = []
    let cell = end
    for (; !this.holds(cell) && cameFrom[cell] !== cell; cell = cameFrom[cell]) branch.push(cell)
    // `cell` is now where the new trail leaves the last one, or else a start.
    this.length = this.holds(cell) ? places[cell] : 0
    branch.push(cell)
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
