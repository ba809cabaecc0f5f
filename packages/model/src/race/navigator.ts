import type { Grid } from '../grid.ts'
import type { Random } from '../random.ts'
import type { Knowledge } from './knowledge.ts'
import { lookAhead, Plan, type Spot } from './look-ahead.ts'

export interface Judgement {
  /** How many cells into a branch the bot looks, to spot a dead end or the goal. */
  readonly foresight: number
  /** The chance that the bot takes the branch that gets nearest the goal, instead of a random one. */
  readonly instinct: number
}

export interface Decision {
  /** The cell to step to, or null if every way within reach is ruled out. */
  readonly next: number | null
  /** Whether the bot had to choose. */
  readonly isChoice: boolean
}

interface Branch {
  readonly entrance: number
  /**
   * The least Manhattan distance to the goal among the branch's seen cells, each plus what terrain adds to the way
   * there. Infinite while the goal is unseen.
   */
  readonly nearest: number
  /** Infinite unless the goal was seen in it. */
  readonly costToGoal: number
}

/** @internal Steers a bot as a person might walk: tries new branches, and goes back to the nearest when stuck. */
export class Navigator {
  private readonly grid: Grid
  private readonly knowledge: Knowledge
  private readonly judgement: Judgement
  private readonly random: Random
  private readonly trodden = new Set<number>()
  private wayBack = new Plan()

  constructor(grid: Grid, knowledge: Knowledge, judgement: Judgement, random: Random) {
    this.grid = grid
    this.knowledge = knowledge
    this.judgement = judgement
    this.random = random
  }

  stepFrom(cell: number): Decision {
    this.trodden.add(cell)
    const branches = this.branchesAt(cell)
    if (branches.length > 0) {
      this.wayBack = new Plan()
      return { next: this.choose(branches).entrance, isChoice: branches.length > 1 }
    }
    const planned = this.wayBack.stepFrom(cell)
    if (planned !== null) return { next: planned, isChoice: false }
    this.wayBack = this.planWayBack(cell)
    return { next: this.wayBack.stepFrom(cell), isChoice: true }
  }

  private choose(branches: Branch[]): Branch {
    const { costOf } = this.knowledge
    // Shuffled, so that ties fall at random.
    const [any] = this.random.shuffle(branches)
    const [best] = branches.sort(
      (a, b) => a.costToGoal - b.costToGoal || a.nearest - b.nearest || costOf(a.entrance) - costOf(b.entrance),
    )
    return best.costToGoal < Infinity || this.random.chance(this.judgement.instinct) ? best : any
  }

  private branchesAt(cell: number): Branch[] {
    return this.untroddenExits(cell).flatMap((exit) => this.trace(exit) ?? [])
  }

  private untroddenExits(cell: number): number[] {
    return this.knowledge.exitsOf(cell).filter((exit) => !this.trodden.has(exit))
  }

  /** Looks into a branch as far as foresight allows. Returns null if it is seen to be a dead end. */
  private trace(entrance: number): Branch | null {
    const { goal, costOf } = this.knowledge
    const isTooFar = ({ steps }: Spot): boolean => steps >= this.judgement.foresight
    let nearest = Infinity
    let mayLeadOn = false
    for (const spot of lookAhead(entrance, (from) => (isTooFar(from) ? [] : this.untroddenExits(from.cell)), costOf)) {
      mayLeadOn ||= isTooFar(spot) || this.knowledge.bordersFog(spot.cell)
      if (isTooFar(spot) || !goal) continue
      const cost = costOf(entrance) + spot.cost
      const distance = this.grid.distance(spot.cell, this.grid.indexOf(goal))
      nearest = Math.min(nearest, distance + cost - (spot.steps + 1))
      if (distance === 0) return { entrance, nearest, costToGoal: cost }
    }
    return mayLeadOn ? { entrance, nearest, costToGoal: Infinity } : null
  }

  /** A cheapest walk over trodden cells to one with a branch left to try. Empty if there is none. */
  private planWayBack(from: number): Plan {
    const { knowledge, trodden } = this
    const troddenExits = ({ cell }: Spot): number[] => knowledge.exitsOf(cell).filter((exit) => trodden.has(exit))
    for (const spot of lookAhead(from, troddenExits, knowledge.costOf)) {
      if (this.branchesAt(spot.cell).length > 0) return new Plan(spot)
    }
    return new Plan()
  }
}
