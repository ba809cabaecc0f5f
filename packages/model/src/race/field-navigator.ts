import type { Grid } from '../grid.ts'
import type { Random } from '../random.ts'
import type { Knowledge } from './knowledge.ts'
import { lookAhead, Plan, type Spot } from './look-ahead.ts'
import type { Decision, Judgement } from './navigator.ts'

/** When instinct fails, the bot compares only this many cells, picked at random. */
const HASTY_CHOICES = 3

/**
 * @internal Steers a bot across an open field, where every cell is a fork. It looks over the nearest ground that is new
 * to it, picks a cell there, and walks to it before it looks again.
 */
export class FieldNavigator {
  private readonly grid: Grid
  private readonly knowledge: Knowledge
  private readonly judgement: Judgement
  private readonly random: Random
  private readonly lookedOver = new Set<number>()
  private plan = new Plan()
  private start: number | null = null

  constructor(grid: Grid, knowledge: Knowledge, judgement: Judgement, random: Random) {
    this.grid = grid
    this.knowledge = knowledge
    this.judgement = judgement
    this.random = random
  }

  stepFrom(cell: number): Decision {
    this.start ??= cell
    const planned = this.plan.stepFrom(cell)
    if (planned !== null) return { next: planned, isChoice: false }
    this.plan = new Plan(this.choose(this.lookOver(cell), this.start))
    return { next: this.plan.stepFrom(cell), isChoice: true }
  }

  /** The cells worth walking to that are cheapest to reach, or the goal alone if it is among them. */
  private lookOver(from: number): Spot[] {
    const { grid, knowledge, lookedOver } = this
    const goal = knowledge.goal && grid.indexOf(knowledge.goal)
    // With the goal in view it looks over an area. Without, it looks along the edge of the fog, which is a line.
    const most = this.judgement.foresight ** (goal === null ? 1 : 2)
    const spots: Spot[] = []
    for (const spot of lookAhead(from, ({ cell }) => knowledge.exitsOf(cell), knowledge.costOf)) {
      if (spot.cell === goal) return [spot]
      const isNew = knowledge.bordersFog(spot.cell) || (goal !== null && !lookedOver.has(spot.cell))
      lookedOver.add(spot.cell)
      if (isNew && spot.cell !== from && spots.push(spot) === most) break
    }
    return spots
  }

  /** The cell nearest the goal or, while the goal is unseen, the one farthest from the start. */
  private choose(spots: Spot[], start: number): Spot | undefined {
    const { grid, knowledge, random } = this
    const { goal } = knowledge
    const gap = ({ cell }: Spot): number =>
      goal ? grid.straightDistance(cell, grid.indexOf(goal)) : -grid.distance(cell, start)
    const compared = random.shuffle(spots).slice(0, random.chance(this.judgement.instinct) ? undefined : HASTY_CHOICES)
    return compared.sort((a, b) => gap(a) - gap(b))[0]
  }
}
