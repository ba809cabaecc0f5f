import { type GeneratorName, whyNotCarve } from '../generators/generators.ts'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import type { Position } from '../position.ts'
import { MAX_SEED, Random } from '../random.ts'
import { ruleAgainst } from '../rule-against.ts'
import { GOAL_RULE_NAMES, GOAL_RULES, type GoalRuleName } from './experiment-goals.ts'
import { SEARCH_NAMES, type SearchName } from './searches.ts'
import { type Summary, summarizeSearch } from './summary.ts'

export const MAX_EXPERIMENT_MAZES = 1000

export interface Experiment {
  readonly searches: readonly SearchName[]
  readonly generator: GeneratorName
  readonly width: number
  readonly height: number
  readonly terrain: boolean
  readonly goalRule: GoalRuleName
  readonly mazes: number
  /** The first maze's seed. Each later maze has the next seed, so Randomize can make any of them again. */
  readonly seed: number
}

/** The exercise of the breadth-first lab: how much of a maze does a stack visit, and how much a queue? */
export const LAB_EXPERIMENT: Experiment = {
  searches: ['dfs', 'bfs'],
  generator: 'perfect',
  width: 30,
  height: 30,
  terrain: false,
  goalRule: 'random',
  mazes: 10,
  seed: 1,
}

/** One search on one maze. */
export interface Trial extends Summary {
  /** The maze's number, from 1. */
  readonly maze: number
  readonly seed: number
  readonly goal: Position
  readonly search: SearchName
  readonly open: number
  /** The share of the open cells that were visited, from 0 to 1. */
  readonly shareVisited: number
}

export interface Average {
  readonly search: SearchName
  readonly mazes: number
  readonly solved: number
  readonly shareVisited: number
  readonly visited: number
  readonly largestFrontier: number
  /** The mean steps and cost over the mazes that the search solved, or null if it solved none. */
  readonly steps: number | null
  readonly cost: number | null
}

/** The reason why this experiment cannot run, or null. */
export function whyNotExperiment(experiment: Experiment): string | null {
  const { searches, goalRule, mazes } = experiment
  if (searches.length === 0 || !searches.every((search) => SEARCH_NAMES.includes(search))) {
    return `Choose one search or more from ${SEARCH_NAMES.join(', ')}.`
  }
  if (!GOAL_RULE_NAMES.includes(goalRule)) return `Choose a goal from ${GOAL_RULE_NAMES.join(', ')}.`
  if (!Number.isInteger(mazes) || mazes < 1 || mazes > MAX_EXPERIMENT_MAZES) {
    return ruleAgainst(`An experiment runs on 1 to ${MAX_EXPERIMENT_MAZES.toLocaleString('en-US')} mazes`, mazes)
  }
  return whyNotCarve(experiment)
}

/** Yields one maze's trials at a time, so that the caller can show progress, and cancel by asking for no more. */
export function* runExperiment(experiment: Experiment): Generator<Trial[], void> {
  const reason = whyNotExperiment(experiment)
  if (reason) throw new RangeError(reason)
  for (let maze = 1; maze <= experiment.mazes; maze++) {
    const seed = (experiment.seed + maze - 1) % (MAX_SEED + 1)
    const puzzle = randomPuzzle({ ...experiment, seed })
    const start = puzzle.getExplorerPosition() as Position
    // With the maze's own seed, the goal would depend on the generator's first choice.
    const random = new Random(MAX_SEED - seed)
    const goal = puzzle.maze.positionOf(GOAL_RULES[experiment.goalRule].choose(puzzle.maze, start, random))
    const open = puzzle.maze.count('OPEN')
    yield [...new Set(experiment.searches)].map((search) => {
      const summary = summarizeSearch(puzzle.maze, start, goal, { search })
      return { ...summary, maze, seed, goal, search, open, shareVisited: summary.visited / open }
    })
  }
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

/** One average for each search, in the order in which they ran. */
export function averageTrials(trials: readonly Trial[]): Average[] {
  return [...new Set(trials.map(({ search }) => search))].map((search) => {
    const own = trials.filter((trial) => trial.search === search)
    const steps = own.flatMap((trial) => trial.steps ?? [])
    const costs = own.flatMap((trial) => trial.cost ?? [])
    return {
      search,
      mazes: own.length,
      solved: steps.length,
      shareVisited: mean(own.map((trial) => trial.shareVisited)),
      visited: mean(own.map((trial) => trial.visited)),
      largestFrontier: mean(own.map((trial) => trial.largestFrontier)),
      steps: steps.length > 0 ? mean(steps) : null,
      cost: costs.length > 0 ? mean(costs) : null,
    }
  })
}

/** On how many mazes no other search found a trail with fewer steps, or at a lower cost, than this one did. */
export function countLowest(trials: readonly Trial[], search: SearchName, figure: 'steps' | 'cost'): number {
  const lowest = new Map<number, number>()
  for (const { maze, [figure]: value } of trials) {
    if (value !== null) lowest.set(maze, Math.min(value, lowest.get(maze) ?? value))
  }
  return trials.filter((trial) => trial.search === search && trial[figure] === lowest.get(trial.maze)).length
}

/** Spreadsheets may refer to a column by its place, so a new one goes at the end. */
const CSV_COLUMNS: Record<string, (trial: Trial, experiment: Experiment) => string | number | boolean | null> = {
  maze: ({ maze }) => maze,
  generator: (_, { generator }) => generator,
  width: (_, { width }) => width,
  height: (_, { height }) => height,
  seed: ({ seed }) => seed,
  search: ({ search }) => search,
  outcome: ({ outcome }) => outcome,
  steps: ({ steps }) => steps,
  open: ({ open }) => open,
  visited: ({ visited }) => visited,
  share_visited: ({ shareVisited }) => shareVisited.toFixed(4),
  largest_frontier: ({ largestFrontier }) => largestFrontier,
  cost: ({ cost }) => cost,
  terrain: (_, { terrain }) => terrain,
  goal: (_, { goalRule }) => goalRule,
  goal_x: ({ goal }) => goal.x,
  goal_y: ({ goal }) => goal.y,
}

/** Every field is a number or a name of ours, so none needs quoting. */
export function trialsToCsv(experiment: Experiment, trials: readonly Trial[]): string {
  const rows = trials.map((trial) => Object.values(CSV_COLUMNS).map((read) => read(trial, experiment)))
  return [Object.keys(CSV_COLUMNS), ...rows].map((row) => `${row.join(',')}\r\n`).join('')
}
