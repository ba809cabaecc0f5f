import { GENERATORS } from '@mazemates/model/generators/generators'
import type { Maze } from '@mazemates/model/maze'
import type { CheaperWay } from '@mazemates/model/playback/cheaper-ways'
import type { EntryScores } from '@mazemates/model/playback/scores'
import { nameCell } from '@mazemates/model/position'
import { DEFAULT_ESTIMATE, estimateOf, HEURISTICS } from '@mazemates/model/search/heuristics'
import type { ContainerKind } from '@mazemates/model/search/search'
import { SEARCHES, type SearchName } from '@mazemates/model/search/searches'
import { describeResult } from '@mazemates/model/search/summary'
import { counted, formatCount } from '@mazemates/model/words'
import {
  type CarveRecipe,
  isOnTerrain,
  optionsOf,
  type ProgramsRecipe,
  type Recipe,
  type Result,
  resultsOf,
  type SolveRecipe,
} from '@mazemates/protocol/watch/recipe'
import type { Submission } from '@mazemates/protocol/watch/submissions'
import { nameRun } from './programs/wording.ts'

/** A recipe that may have results of our searches. */
export type SearchingRecipe = SolveRecipe | ProgramsRecipe

interface ContainerWords {
  readonly name: string
  /** The end at which entries come out. */
  readonly first: string
  readonly waiting: string
  /** Where the entry is that comes out next. */
  readonly next: string
}

const STACK: ContainerWords = { name: 'Stack', first: 'top', waiting: 'On the stack', next: 'on top of the stack' }
const QUEUE: ContainerWords = {
  name: 'Queue',
  first: 'front',
  waiting: 'In the queue',
  next: 'at the front of the queue',
}

export const CONTAINER_WORDS: Record<ContainerKind, ContainerWords> = {
  ArrayStack: STACK,
  ListStack: STACK,
  ArrayQueue: QUEUE,
  ListQueue: QUEUE,
  BinaryHeap: { name: 'Heap', first: 'next', waiting: 'In the heap', next: 'first in the heap' },
}

/** A* is named with its heuristic and its weight, where those are not the usual ones. */
export function nameSearch(recipe: SearchingRecipe, search: SearchName): string {
  const { heuristic, weight } = estimateOf(recipe.kind === 'solve' ? optionsOf(recipe, search) : {})
  const { label } = SEARCHES[search]
  if (heuristic === 'none') return `${label}, no heuristic`
  const parts = [
    heuristic !== DEFAULT_ESTIMATE.heuristic && HEURISTICS[heuristic].label.toLowerCase(),
    weight !== DEFAULT_ESTIMATE.weight && `weight ${weight}`,
  ]
  return [label, ...parts.filter(Boolean)].join(', ')
}

export function nameRecipe(recipe: Recipe, runs: readonly Submission[] = []): string {
  if (recipe.kind === 'programs') {
    const count = runs.length + recipe.results.length
    return count > 1 ? `Comparing ${count} runs` : nameRun(runs[0])
  }
  if (recipe.kind === 'carve') return `Carving: ${GENERATORS[recipe.generator].label}`
  const [[first], ...others] = recipe.results
  return others.length > 0 ? `Comparing ${recipe.results.length} searches` : nameSearch(recipe, first)
}

/** The rest of a sentence that begins with a name or "You". */
export function describeStart(recipe: SolveRecipe | CarveRecipe): string {
  if (recipe.kind === 'carve') return `started carving a maze: ${GENERATORS[recipe.generator].label}.`
  const labels = new Intl.ListFormat('en-GB').format(recipe.results.map(([search]) => SEARCHES[search].label))
  return `started ${recipe.results.length > 1 ? 'comparing' : 'solving with'} ${labels}.`
}

export function describeEnd(recipe: SolveRecipe | CarveRecipe): string {
  if (recipe.kind === 'carve') {
    const { generator, width, height, seed } = recipe
    return `The maze is carved: ${GENERATORS[generator].label}, ${width}x${height}, seed ${seed}.`
  }
  const results = resultsOf(recipe)
  const onTerrain = isOnTerrain(recipe)
  if (results.length === 1) {
    const [result] = results
    const better =
      excessOf(recipe, result) > 0 ? ` Another trail costs only ${formatCount(recipe.lowestCost ?? 0)}.` : ''
    return describeResult(optionsOf(recipe, result.search), result, onTerrain) + better
  }
  if (results.every(({ steps }) => steps === null) && results.some(({ outcome }) => outcome === 'no-trail')) {
    return 'There is no trail: the goal is walled off.'
  }
  const parts = results.map(({ search, steps, cost }) => {
    const { label } = SEARCHES[search]
    if (steps === null || cost === null) return `${label}: gave up`
    return `${label}: ${onTerrain ? `cost ${formatCount(cost)}` : counted(steps, 'step')}`
  })
  return `${parts.join('. ')}.`
}

/** How much more this trail costs than a cheapest one, where the recipe says what that costs. */
export function excessOf({ lowestCost }: SearchingRecipe, { cost }: Result): number {
  return cost === null ? 0 : cost - (lowestCost ?? cost)
}

/** Whether the search found no trail, or one that another is known to beat. */
export function fellShort(recipe: SearchingRecipe, result: Result): boolean {
  return result.outcome !== 'found' || excessOf(recipe, result) > 0
}

export function describeCheaperWay({ cell, steps, cost, beats }: CheaperWay, maze: Maze): string {
  const found = `A cheaper way to ${nameCell(maze.positionOf(cell))}`
  if (beats.kind === 'waiting') return `${found}: its g drops from ${beats.cost} to ${cost}.`
  return `${found}: going round, ${steps} steps cost ${cost}. The direct ${counted(beats.steps, 'step')} would cost ${beats.cost}.`
}

/** A straight line gives fractions, which one decimal place is enough to tell apart on the board. */
export function formatScore(score: number): string {
  return `${Math.round(score * 10) / 10}`
}

/** As `g = 5`, or for A* as `f = 5 + 4 = 9`. */
export function formatScores({ g, h, f }: EntryScores): string {
  if (h === undefined) return `g = ${g}`
  return f === undefined ? `h = ${formatScore(h)}` : `f = ${g} + ${formatScore(h)} = ${formatScore(f)}`
}
