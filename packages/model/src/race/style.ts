import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { isBestStep, type Measure } from './measure.ts'

export type RunStyle = 'depth-first' | 'wall-follower' | 'greedy' | 'straight-there'

/** The share of choices that are assumed to be random, even for a racer who follows a style. */
const SLIP_CHANCE = 0.15
const LEAST_STRAIGHT_SHARE = 0.9
const FEWEST_CHOICES = 3

/** A racer at a junction. All are cell indices. */
interface Choice {
  readonly cell: number
  /** Clockwise. */
  readonly exits: number[]
  readonly taken: number
  /** The cell that the racer came from this time, and on the first visit. At the start, the cell itself. */
  readonly cameFrom: number
  readonly firstCameFrom: number
  readonly untrodden: number[]
}

/** The exits that a style might take. */
type Rule = (choice: Choice) => number[]

/** The search that best explains a run's choices at junctions, or null if it stopped after too few. */
export function styleOf(puzzle: Puzzle, cells: readonly number[], measure: Measure): RunStyle | null {
  const choices = listChoices(puzzle, cells)
  const hasFinished = measure.toGoal[cells[cells.length - 1]] === 0
  if (choices.length < FEWEST_CHOICES && !hasFinished) return null
  const right = choices.filter(({ cell, taken }) => isBestStep(measure, cell, taken))
  if (right.length >= choices.length * LEAST_STRAIGHT_SHARE) return 'straight-there'

  const rules: [RunStyle, Rule][] = [
    ['depth-first', depthFirst],
    ['greedy', greedy(puzzle)],
    ['wall-follower', handOnWall(1)],
    ['wall-follower', handOnWall(-1)],
  ]
  const fits = rules.map(([, rule]) => logLikelihood(rule, choices))
  return rules[fits.indexOf(Math.max(...fits))][0]
}

function depthFirst({ untrodden, firstCameFrom }: Choice): number[] {
  return untrodden.length > 0 ? untrodden : [firstCameFrom]
}

function greedy(puzzle: Puzzle): Rule {
  const { grid } = puzzle.maze
  const gap = (cell: number): number => grid.distance(cell, grid.indexOf(puzzle.getGoal() as Position))
  return (choice) => {
    const exits = depthFirst(choice)
    const least = Math.min(...exits.map(gap))
    return exits.filter((exit) => gap(exit) === least)
  }
}

/** The left hand takes the next exit clockwise from the way in, and the right hand the one before. */
function handOnWall(turn: 1 | -1): Rule {
  return ({ exits, cameFrom }) => {
    const wayIn = exits.indexOf(cameFrom)
    return wayIn < 0 ? exits : [exits[(wayIn + turn + exits.length) % exits.length]]
  }
}

/** How well a rule explains the choices. One that allows fewer exits scores more when it is right. */
function logLikelihood(rule: Rule, choices: Choice[]): number {
  return choices.reduce((sum, choice) => {
    const allowed = rule(choice)
    const byRule = allowed.includes(choice.taken) ? 1 / allowed.length : 0
    return sum + Math.log((1 - SLIP_CHANCE) * byRule + SLIP_CHANCE / choice.exits.length)
  }, 0)
}

function listChoices({ maze }: Puzzle, cells: readonly number[]): Choice[] {
  const firstWayIn = new Map<number, number>()
  const choices: Choice[] = []
  for (let place = 0; place < cells.length - 1; place++) {
    const cell = cells[place]
    const cameFrom = cells[Math.max(0, place - 1)]
    const firstCameFrom = firstWayIn.get(cell) ?? cameFrom
    firstWayIn.set(cell, firstCameFrom)
    const exits = maze.exitsOf(cell)
    if (exits.filter((exit) => exit !== cameFrom).length < 2) continue
    const untrodden = exits.filter((exit) => !firstWayIn.has(exit))
    choices.push({ cell, exits, taken: cells[place + 1], cameFrom, firstCameFrom, untrodden })
  }
  return choices
}
