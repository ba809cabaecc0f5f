import { pathBack } from '../analysis/path-back.ts'
import type { Maze } from '../maze.ts'
import { Position } from '../position.ts'
import type { Random } from '../random.ts'
import type { Knowledge } from './knowledge.ts'

export interface Judgement {
  /** How many cells into a branch it traces by eye, to spot a dead end or the goal. */
  readonly foresight: number
  /** How often it takes the branch that gets nearest the goal, and not just any. */
  readonly instinct: number
}

interface Branch {
  readonly entrance: number
  /** The nearest to the goal that it was seen to get, ignoring walls. Infinite while the goal is unseen. */
  readonly nearest: number
  /** Infinite unless the goal was seen in it. */
  readonly stepsToGoal: number
}

type Grid = Pick<Maze, 'indexOf' | 'positionOf'>

/** @internal Finds its way as a person might: it tries untrodden branches, and goes back to the nearest when it is stuck. */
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

  /** The cell to step to, or null if all that it can reach is ruled out; and whether it had to choose. */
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

  /** Null if it is seen to be a dead end. */
  private trace(entrance: number): Branch | null {
    const { goal } = this.knowledge
    const depths = new Map([[entrance, 1]])
    let nearest = Infinity
    let mayLeadOn = false
    for (const [cell, depth] of depths) {
      if (goal) nearest = Math.min(nearest, Position.distance(this.grid.positionOf(cell), goal))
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
    const parents = new Map([[from, from]])
    for (const cell of parents.keys()) {
      if (this.branchesAt(cell).length > 0) return pathBack(parents, cell)
      for (const exit of this.knowledge.exitsOf(cell)) {
        if (this.trodden.has(exit) && !parents.has(exit)) parents.set(exit, cell)
      }
    }
    return []
  }
}
