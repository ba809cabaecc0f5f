import { Direction } from '../../direction.ts'
import type { Position } from '../../position.ts'
import type { Puzzle } from '../../puzzle.ts'
import { type BotOptions, type BotStep, pauseOf, type Skill, skillOf } from '../../race/bots.ts'
import { measuresTo } from '../../race/measure.ts'
import { Random } from '../../random.ts'
import type { RoundBot } from '../round-kind.ts'
import type { InCorner } from './arena.ts'
import { type Errand, lengthOf } from './errand.ts'

/** Walks a bot through a maze that it can see. At a junction it may take a wrong turn, which it follows to the next. */
export class Walker {
  private readonly skill: Skill
  private readonly random: Random
  private heading: Direction = 'SOUTH'
  private isAstray = false

  constructor({ level, seed }: BotOptions) {
    this.skill = skillOf(level)
    this.random = new Random(seed)
  }

  towards(puzzle: Puzzle, at: Position, target: Position): BotStep {
    const { steps, cost } = measuresTo(puzzle, target)
    const { toGoal, lengthOf } = (this.skill.mindsTerrain && cost) || steps
    return this.step(puzzle, at, (cell) => lengthOf(cell) + toGoal[cell])
  }

  /** Onto the neighbour with the lowest price, unless it errs. */
  step({ maze }: Puzzle, at: Position, priceOf: (cell: number) => number): BotStep {
    const { skill, random, heading } = this
    const exits = random.shuffle(maze.grid.neighbors(maze.indexOf(at)).filter((cell) => maze.isPassableAt(cell)))
    const back = maze.indexOf(Direction.getNeighbor(Direction.getClockwise(Direction.getClockwise(heading)), at))
    const onward = exits.filter((cell) => cell !== back)
    const isChoice = onward.length > 1
    const best = exits.reduce((a, b) => (priceOf(b) < priceOf(a) ? b : a))
    if (onward.length !== 1) this.isAstray = isChoice && onward[0] !== best && !random.chance(skill.instinct)
    this.heading = Direction.between(at, maze.positionOf(this.isAstray ? onward[0] : best))
    return { direction: this.heading, pauseMs: pauseOf(skill, random, this.heading !== heading, isChoice) }
  }
}

/** A bot that heads for the first stop of the errand's cheapest route. */
export function errandBot<Progress extends InCorner>(
  errand: Errand<Progress>,
  options: BotOptions & { readonly seat: number },
): RoundBot<Progress> {
  const walker = new Walker(options)
  return {
    next(at, { puzzle, progress }): BotStep {
      const [first] = errand
        .routesOf(puzzle, progress[options.seat] as Progress)
        .reduce((a, b) => (lengthOf(puzzle, at, b, 'cost') < lengthOf(puzzle, at, a, 'cost') ? b : a))
      return walker.towards(puzzle, at, first)
    },
  }
}
