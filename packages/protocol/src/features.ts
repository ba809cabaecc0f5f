import { GENERATOR_NAMES } from '@mazemates/model/generators/generators'
import { ROUND_KIND_NAMES } from '@mazemates/model/rounds/round-kinds'
import { SEARCH_NAMES } from '@mazemates/model/search/searches'
import { RECIPE_KINDS, type Recipe } from './watch/recipe.ts'

/** Something that a client must understand before it is shown it, such as `round:classic` or `search:bfs`. */
export type Feature = string

function named(group: 'round' | 'playback' | 'search' | 'generator', names: readonly string[]): Feature[] {
  return names.map((name) => `${group}:${name}`)
}

/** Every client has these, since release 1.0.0 did. The list never changes. */
const FIRST_FEATURES: readonly Feature[] = [
  ...named('round', ['classic']),
  ...named('playback', ['solve', 'carve']),
  ...named('search', [
    'dfs',
    'bfs',
    'astar',
    'greedy',
    'bidirectional',
    'wall-follower',
    'tremaux',
    'dead-end-filling',
  ]),
  ...named('generator', [
    'perfect',
    'loops',
    'braided',
    'backtracker',
    'prim',
    'kruskal',
    'wilson',
    'eller',
    'division',
  ]),
]

/** The features of this release. They come from the tables, so a new row there is a new feature. */
export const FEATURES: readonly Feature[] = [
  ...named('round', ROUND_KIND_NAMES),
  ...named('playback', RECIPE_KINDS),
  ...named('search', SEARCH_NAMES),
  ...named('generator', GENERATOR_NAMES),
]

/** The features of this release that a client lacks, given those that its handshake names. */
export function missingFeatures(understood: readonly Feature[] = []): Feature[] {
  return FEATURES.filter((feature) => !FIRST_FEATURES.includes(feature) && !understood.includes(feature))
}

export function knowsRound(missing: readonly Feature[] | undefined, kind: string): boolean {
  return !missing?.includes(`round:${kind}`)
}

export function knowsPlayback(missing: readonly Feature[], recipe: Recipe): boolean {
  const algorithms =
    recipe.kind === 'carve'
      ? named('generator', [recipe.generator])
      : named(
          'search',
          recipe.results.map(([search]) => search),
        )
  return ![`playback:${recipe.kind}`, ...algorithms].some((feature) => missing.includes(feature))
}
