import type { Grid } from '../grid.ts'
import type { Random } from '../random.ts'
import { pathBack } from '../trail.ts'
import type { Knowledge } from './knowledge.ts'

export interface Judgement {
  /** How many cells into a branch the bot looks, to spot a dead end or the goal. */
  readonly foresight: number
  /** The chance that the bot takes the branch that gets nearest the goal, instead of a random one. */
  readonly instinct: number
}

interface Branch {
  readonly entrance: number
  /** The least Manhattan distance to the goal among the branch's seen cells. Infinite while the goal is unseen. */
  readonly nearest: number
  /** Infinite unless the goal was seen in it. */
  readonly stepsToGoal: number
}

/** @internal Steers a bot as a person might walk: tries new branches, and goes back to the nearest when stuck. */
export class Navigator {
  private readonly grid: Grid
  private readonly knowledge: Knowledge
  private readonly judgement: Judgement
  private readonly random: Random
  private readonly trodden = new Set<number>()
  /** The cells to walk back over, last first. */
  private wayBack: number[] = []

  constructor(grid: Grid, knowledge: Knowledge, judgement: Judgement, random: Random) {
    this.grid = grid
    this.knowledge = knowledge
    this.judgement = judgement
    this.random = random
  }

  /** The cell to step to, or null if every branch within reach is ruled out; and whether the bot had to choose. */
  stepFrom(cell: number): { next: number | null; isChoice: boolean } {
    this.trodden.add(cell)
    const branches = this.branchesAt(cell)
    if (branches.length > 0) {
      this.wayBack = []
      return { next: this.choose(branches).entrance, isChoice: branches.length > 1 }
    }
    const isOnWayBack = this.wayBack.length > 1 && this.wayBack.pop() === cell
    if (!isOnWayBack) this.wayBack = this.planWayBack(cell)
    return { next: this.wayBack.at(-1) ?? null, isChoice: !isOnWayBack }
  }

  private choose(branches: Branch[]): Branch {
    // Shuffled, so that ties fall at random.
    const [any] = this.random.shuffle(branches)
    const [best] = branches.sort((a, b) => a.stepsToGoal - b.stepsToGoal || a.nearest - b.nearest || 0)
    return best.stepsToGoal < Infinity || this.random.chance(this.judgement.instinct) ? best : any
  }

  private branchesAt(cell: number): Branch[] {
    return this.knowledge.exitsOf(cell).flatMap((exit) => (this.trodden.has(exit) ? [] : (this.trace(exit) ?? [])))
  }

  /** Looks into a branch as far as foresight allows. Returns null if it is seen to be a dead end. */
  private trace(entrance: number): Branch | null {
    const { goal } = this.knowledge
    const depths = new Map([[entrance, 1]])
    let nearest = Infinity
    let mayLeadOn = false
    for (const [cell, depth] of depths) {
      if (goal) nearest = Math.min(nearest, this.grid.distance(cell, this.grid.indexOf(goal)))
      if (nearest === 0) return { entrance, nearest, stepsToGoal: depth }
      mayLeadOn ||= this.knowledge.bordersFog(cell)
      for (const exit of this.knowledge.exitsOf(cell)) {
        if (depths.has(exit) || this.trodden.has(exit)) continue
        if (depth < this.judgement.foresight) depths.set(exit, depth + 1)
        else mayLeadOn = true
      }
    }
    return mayLeadOn ? { entrance, nearest, stepsToGoal: Infinity } : null
  }

  /** A shortest walk over trodden cells to one with a branch left to try, last first. Empty if there is none. */
  private planWayBack(from: number): number[] {
    const cameFrom = new Map([[from, from]])
    for (const cell of cameFrom.keys()) {
      if (this.branchesAt(cell).length > 0) return pathBack(cameFrom, cell)
      for (const exit of this.knowledge.exitsOf(cell)) {
        if (this.trodden.has(exit) && !cameFrom.has(exit)) cameFrom.set(exit, cell)
      }
    }
    return []
  }
}
