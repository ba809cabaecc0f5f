/** A cell that a bot has traced a way to in its mind. */
export interface Spot {
  readonly cell: number
  readonly steps: number
  readonly cost: number
  readonly before: Spot | null
}

/** The cells within reach of `from`, cheapest first, beginning with `from` itself. */
export function* lookAhead(
  from: number,
  exitsOf: (spot: Spot) => number[],
  costOf: (cell: number) => number,
): Generator<Spot> {
  const reached = new Set([from])
  // Costs are small whole numbers, so a list for each one serves as the priority queue.
  const byCost: (Spot[] | undefined)[] = [[{ cell: from, steps: 0, cost: 0, before: null }]]
  for (const spots of byCost) {
    for (const spot of spots ?? []) {
      yield spot
      for (const cell of exitsOf(spot)) {
        if (reached.has(cell)) continue
        reached.add(cell)
        const cost = spot.cost + costOf(cell)
        byCost[cost] ??= []
        byCost[cost].push({ cell, steps: spot.steps + 1, cost, before: spot })
      }
    }
  }
}

/** A way that a bot has decided on, and follows without choosing again. */
export class Plan {
  /** The cells to walk over, last first. */
  private readonly cells: number[] = []

  /** Without an end, the plan is empty. */
  constructor(end?: Spot) {
    for (let spot = end ?? null; spot; spot = spot.before) this.cells.push(spot.cell)
  }

  /** The cell that follows this one. Null at the end, and if the bot is not where the plan expects it. */
  stepFrom(cell: number): number | null {
    return this.cells.pop() === cell ? (this.cells.at(-1) ?? null) : null
  }
}
