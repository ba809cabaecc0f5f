import { Direction } from '../../direction.ts'
import { NO_CELL } from '../../grid.ts'
import type { Maze } from '../../maze.ts'
import type { Position } from '../../position.ts'
import type { Puzzle } from '../../puzzle.ts'
import { type BotOptions, type BotStep, pauseOf, type Skill, skillOf } from '../../race/bots.ts'
import { measuresTo } from '../../race/measure.ts'
import { Random } from '../../random.ts'
import type { RoundBot, RoundBotOptions } from '../round-kind.ts'
import type { InCorner } from './arena.ts'
import { type Errand, lengthOf } from './errand.ts'

/** What turning back adds to the price of a step in `roam`, so that a bot does not dither between two near equals. */
const TURNING_BACK = 3.5

type Price = (cell: number) => number

/** Whether a walk that enters this cell can go on for so many steps more without turning back. */
export function leadsOn(maze: Maze, from: number, cell: number, steps: number): boolean {
  return steps <= 0 || maze.exitsOf(cell).some((next) => next !== from && leadsOn(maze, cell, next, steps - 1))
}

/** Walks a bot through a maze that it can see, at its level's pace. Ties fall at random, so it favours no corner. */
export class Walker {
  readonly skill: Skill
  readonly random: Random
  private heading: Direction | null = null
  private cameFrom = NO_CELL
  private isAstray = false

  constructor({ level, seed }: Pick<BotOptions, 'level' | 'seed'>) {
    this.skill = skillOf(level)
    this.random = new Random(seed)
  }

  /** Within its foresight of the target, it neither errs nor stops to choose. */
  towards(puzzle: Puzzle, at: Position, target: Position): BotStep {
    const { maze } = puzzle
    const { steps, cost } = measuresTo(puzzle, target)
    const { toGoal, lengthOf } = (this.skill.mindsTerrain && cost) || steps
    const priceOf: Price = (cell) => lengthOf(cell) + toGoal[cell]
    if (steps.toGoal[maze.indexOf(at)] > this.skill.foresight) return this.step(puzzle, at, priceOf)
    this.isAstray = false
    return this.go(maze, at, this.cheapest(maze.exitsOf(maze.indexOf(at)), priceOf), false)
  }

  /**
   * Onto the neighbour with the lowest price, unless its instinct fails at a junction. Then it takes any way that it
   * cannot see to be a dead end, and follows that to the next junction.
   */
  step({ maze }: Puzzle, at: Position, priceOf: Price): BotStep {
    const { skill, random, cameFrom } = this
    const here = maze.indexOf(at)
    const exits = maze.exitsOf(here)
    const best = this.cheapest(exits, priceOf)
    const onward = exits.filter((cell) => cell !== cameFrom)
    if (onward.length === 1) return this.go(maze, at, this.isAstray ? onward[0] : best, false)
    const tempting = onward.filter((cell) => cell === best || leadsOn(maze, here, cell, skill.foresight))
    const isChoice = tempting.length > 1
    const next = isChoice && !random.chance(skill.instinct) ? random.pick(tempting) : best
    this.isAstray = next !== best
    return this.go(maze, at, next, isChoice)
  }

  /** Onto the neighbour with the lowest price, without erring, and with this share of its usual hesitation. */
  roam({ maze }: Puzzle, at: Position, priceOf: Price, hesitation: number = 1): BotStep {
    const exits = maze.exitsOf(maze.indexOf(at))
    const next = this.cheapest(exits, (cell) => priceOf(cell) + (cell === this.cameFrom ? TURNING_BACK : 0))
    const { direction, pauseMs } = this.go(maze, at, next, exits.length > 2)
    return { direction, pauseMs: Math.round(pauseMs * hesitation) }
  }

  cheapest<Choice>(choices: readonly Choice[], priceOf: (choice: Choice) => number): Choice {
    const shuffled = this.random.shuffle([...choices])
    const prices = shuffled.map((choice) => priceOf(choice))
    return shuffled[prices.indexOf(Math.min(...prices))]
  }

  private go(maze: Maze, at: Position, next: number, isChoice: boolean): BotStep {
    const direction = Direction.between(at, maze.positionOf(next))
    const pauseMs = pauseOf(this.skill, this.random, direction !== this.heading, isChoice)
    this.heading = direction
    this.cameFrom = maze.indexOf(at)
    return { direction, pauseMs }
  }
}

/** A bot that heads for the first stop of the errand's cheapest route, and chooses again once it has reached one. */
export function errandBot<Progress extends InCorner>(
  errand: Errand<Progress>,
  options: RoundBotOptions,
): RoundBot<Progress> {
  const walker = new Walker(options)
  let plan: { progress: Progress; stop: Position } | null = null
  return {
    next(at, { puzzle, progress: { [options.seat]: own } }): BotStep {
      const progress = own as Progress
      if (plan?.progress !== progress) {
        const [stop] = walker.cheapest(errand.routesOf(puzzle, progress), (route) =>
          lengthOf(puzzle, at, route, 'cost'),
        )
        plan = { progress, stop }
      }
      return walker.towards(puzzle, at, plan.stop)
    },
  }
}
