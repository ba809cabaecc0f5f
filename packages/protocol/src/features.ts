import { GENERATOR_NAMES } from '@mazemates/model/generators/generators'
import { ROUND_KIND_NAMES } from '@mazemates/model/rounds/round-kinds'
import { isDefaultEstimate } from '@mazemates/model/search/heuristics'
import { SEARCH_NAMES } from '@mazemates/model/search/searches'
import { SHAPE_NAMES } from '@mazemates/model/shapes/built-in'
import { isOnTerrain, RECIPE_KINDS, type Recipe, resultsOf } from './watch/recipe.ts'

/** Something that a client must understand before it is shown it, such as `round:classic` or `search:bfs`. */
export type Feature = string
type FeatureGroup = 'round' | 'match' | 'playback' | 'search' | 'generator' | 'shape' | 'people' | 'lesson' | 'exercise'

function featuresOf(groups: Partial<Record<FeatureGroup, readonly string[]>>): Feature[] {
  return Object.entries(groups).flatMap(([group, names]) => names.map((name) => `${group}:${name}`))
}

/** Every client has these, since release 1.0.0 did. The list never changes. */
const FIRST_FEATURES: readonly Feature[] = featuresOf({
  round: ['classic'],
  playback: ['solve', 'carve'],
  search: ['dfs', 'bfs', 'astar', 'greedy', 'bidirectional', 'wall-follower', 'tremaux', 'dead-end-filling'],
  generator: ['perfect', 'loops', 'braided', 'backtracker', 'prim', 'kruskal', 'wilson', 'eller', 'division'],
})

/** The A* of 1.0.0 counts steps and has one heuristic, so a client with only that would work out another playback. */
const WEIGHTED_A_STAR = 'weighted-astar'

/** A carving inside any word or picture. */
const SILHOUETTE = 'silhouette'

/** The features of this release. They come from the tables, so a new row there is a new feature. */
export const FEATURES: readonly Feature[] = featuresOf({
  round: ROUND_KIND_NAMES,
  match: ['table'],
  playback: RECIPE_KINDS,
  search: [...SEARCH_NAMES, WEIGHTED_A_STAR],
  generator: GENERATOR_NAMES,
  shape: [...SHAPE_NAMES, SILHOUETTE],
  people: ['reactions'],
  lesson: ['slides'],
  exercise: ['marked'],
})

/** Big messages travel in parts. It changes nothing that a client is shown, so no client counts as missing it. */
export const PARTS_FEATURE: Feature = 'transport:parts'

/** The features of this release that a client lacks, given those that its handshake names. */
export function missingFeatures(understood: readonly Feature[] = []): Feature[] {
  return FEATURES.filter((feature) => !FIRST_FEATURES.includes(feature) && !understood.includes(feature))
}

export function knowsRound(missing: readonly Feature[] | undefined, kind: string): boolean {
  return !missing?.includes(`round:${kind}`)
}

export function knowsReactions(missing: readonly Feature[]): boolean {
  return !missing.includes('people:reactions')
}

export function knowsLessons(missing: readonly Feature[]): boolean {
  return !missing.includes('lesson:slides')
}

export function knowsMatches(missing: readonly Feature[] | undefined): boolean {
  return !missing?.includes('match:table')
}

export function knowsExercises(missing: readonly Feature[]): boolean {
  return !missing.includes('exercise:marked')
}

/** A client that does not know matches sits out every round of one, even a Classic round. */
export function sitsOut(missing: readonly Feature[] | undefined, round: { kind: string; inMatch?: boolean }): boolean {
  return !knowsRound(missing, round.kind) || (round.inMatch === true && !knowsMatches(missing))
}

export function knowsPlayback(missing: readonly Feature[] | undefined, recipe: Recipe): boolean {
  const isWeighted = isOnTerrain(recipe) || (recipe.kind === 'solve' && !isDefaultEstimate(recipe))
  const search = resultsOf(recipe).map((run) => (run.search === 'astar' && isWeighted ? WEIGHTED_A_STAR : run.search))
  const generator = recipe.kind === 'carve' ? [recipe.generator] : []
  const shape =
    recipe.kind === 'carve' && recipe.shape ? [typeof recipe.shape === 'string' ? recipe.shape : SILHOUETTE] : []
  return !featuresOf({ playback: [recipe.kind], search, generator, shape }).some((feature) =>
    missing?.includes(feature),
  )
}
