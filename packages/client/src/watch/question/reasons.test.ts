import { parseText } from '@mazemates/model/formats/text'
import { Playback } from '@mazemates/model/playback/playback'
import { recordSearch } from '@mazemates/model/playback/recording'
import { nextVisit } from '@mazemates/model/playback/step-log'
import { SEARCH_NAMES, SEARCHES } from '@mazemates/model/search/searches'
import { anyProblemOnTerrain, problemOf } from '@mazemates/model/testing/problems'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { whyNext, whyNotNext } from './reasons.ts'

/** Stops at each visit, and also gives the container's entries as they were at the visit before. */
function* visits([maze, start, goal], options) {
  const playback = new Playback(recordSearch(maze, start, goal, options))
  const { steps, pseudocode } = playback.recording
  for (let visit = nextVisit(steps, pseudocode, 0); visit; visit = nextVisit(steps, pseudocode, visit.step)) {
    const asked = playback.container(1000)?.entries
    playback.seek(visit.step)
    yield { playback, asked }
  }
}

function reasons(rows, search) {
  return Array.from(visits(problemOf(parseText(rows)), { search }), ({ playback }) => whyNext(playback))
}

test('what is said of the right cell and of every other is what the container held', () => {
  const searches = SEARCH_NAMES.filter((search) => SEARCHES[search].containers.length > 0).map((search) => ({ search }))
  const anyOptions = fc.constantFrom(...searches, { search: 'astar', heuristic: 'straight-line', weight: 1.5 })
  fc.assert(
    fc.property(anyProblemOnTerrain, anyOptions, (problem, options) => {
      const [maze, , goal] = problem
      for (const { playback, asked } of visits(problem, options)) {
        if (/^It was (on top|at the front)[^,]*$|^It had[^,]*$/.test(whyNext(playback))) {
          expect(asked[0].cell).toBe(playback.cell)
        }
        const held = new Set(playback.container(1000).entries.map(({ cell }) => cell))
        const untrue = [...maze.cells.keys()].filter((cell) => {
          const why = whyNotNext(playback, cell, maze.indexOf(goal))
          return !/already|goal/.test(why) && held.has(cell) === why.startsWith('is not')
        })
        expect(untrue).toEqual([])
      }
    }),
    { numRuns: 100 },
  )
})

test('a walker gives the rule that led it to the cell', () => {
  const [first, second, third] = reasons('...G\n.S..\n....', 'wall-follower')
  expect(first).toContain('stand on the start')
  expect(second).toContain('walk south until you touch a wall')
  expect(third).toContain('step left if you can')
})

test('the goal, which a search from both ends takes without visiting, is not called a visited cell', () => {
  expect(reasons('S....G', 'bidirectional')[1]).toBe(
    'It was just added, and was at the front of the queue, after the goal.',
  )
})
