import { GENERATORS } from '@mazemates/model/generators/generators'
import type { ContainerKind } from '@mazemates/model/search/search'
import { SEARCHES } from '@mazemates/model/search/searches'
import { describeResult } from '@mazemates/model/search/summary'
import { isOnTerrain, optionsOf, type Recipe, resultsOf } from '@mazemates/protocol/watch/recipe'
import { counted } from '../ui/words.ts'

interface ContainerWords {
  readonly name: string
  /** The end at which entries come out. */
  readonly first: string
  readonly waiting: string
}

const STACK: ContainerWords = { name: 'Stack', first: 'top', waiting: 'On the stack' }
const QUEUE: ContainerWords = { name: 'Queue', first: 'front', waiting: 'In the queue' }

export const CONTAINER_WORDS: Record<ContainerKind, ContainerWords> = {
  ArrayStack: STACK,
  ListStack: STACK,
  ArrayQueue: QUEUE,
  ListQueue: QUEUE,
  BinaryHeap: { name: 'Heap', first: 'next', waiting: 'In the heap' },
}

export function nameRecipe(recipe: Recipe): string {
  if (recipe.kind === 'carve') return `Carving: ${GENERATORS[recipe.generator].label}`
  const [[first], ...others] = recipe.results
  return others.length > 0 ? `Comparing ${recipe.results.length} searches` : SEARCHES[first].label
}

/** The rest of a sentence that begins with a name or "You". */
export function describeStart(recipe: Recipe): string {
  if (recipe.kind === 'carve') return `started carving a maze: ${GENERATORS[recipe.generator].label}.`
  const labels = new Intl.ListFormat('en-GB').format(recipe.results.map(([search]) => SEARCHES[search].label))
  return `started ${recipe.results.length > 1 ? 'comparing' : 'solving with'} ${labels}.`
}

export function describeEnd(recipe: Recipe): string {
  if (recipe.kind === 'carve') {
    const { generator, width, height, seed } = recipe
    return `The maze is carved: ${GENERATORS[generator].label}, ${width}x${height}, seed ${seed}.`
  }
  const results = resultsOf(recipe)
  if (results.length === 1) return describeResult(optionsOf(recipe, results[0].search), results[0], isOnTerrain(recipe))
  if (results.every(({ steps }) => steps === null) && results.some(({ outcome }) => outcome === 'no-trail')) {
    return 'There is no trail: the goal is walled off.'
  }
  const parts = results.map(({ search, steps }) => {
    return `${SEARCHES[search].label}: ${steps === null ? 'gave up' : counted(steps, 'step')}`
  })
  return `${parts.join('. ')}.`
}
