import { HEURISTIC_NAMES } from '@mazemates/model/search/heuristics'
import { runSearch, SEARCH_NAMES } from '@mazemates/model/search/searches'
import { anyProblem, anyProblemOnTerrain } from '@mazemates/model/testing/problems'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { followRecipe, writeAndFollowRecipe } from './follow-recipe.ts'
import { MOST_COMPARED } from './recipe.ts'
import { writeRecipe } from './write-recipe.ts'

const anyChoice = fc.record({
  searches: fc.shuffledSubarray([...SEARCH_NAMES], { minLength: 1, maxLength: MOST_COMPARED }),
  heuristic: fc.constantFrom(...HEURISTIC_NAMES),
  weight: fc.constantFrom(0.5, 1, 3),
})

test('one run of each search gives the recipe and the recordings that two runs give', () => {
  fc.assert(
    fc.property(fc.oneof(anyProblem, anyProblemOnTerrain), anyChoice, ([maze, start, goal], choice) => {
      const request = { ...choice, maze: [1, 2], start, goal }
      const { recipe, recordings } = writeAndFollowRecipe(request, maze)
      expect(recipe).toEqual(writeRecipe(request, maze))
      expect(followRecipe(recipe, maze)).toEqual({ ok: true, recordings })
    }),
  )
})

test("a recipe's lowest cost is that of a cheapest trail, whichever searches it has", () => {
  fc.assert(
    fc.property(anyProblemOnTerrain, anyChoice, ([maze, start, goal], choice) => {
      fc.pre(maze.hasTerrain())
      const { lowestCost } = writeRecipe({ ...choice, maze: [1, 2], start, goal }, maze)
      expect(lowestCost).toBe(runSearch(maze, start, goal, { search: 'dijkstra' }).trail?.cost ?? null)
    }),
  )
})
