import { expect, test } from 'vitest'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { SEARCH_NAMES } from '../search/searches.ts'
import { Playback } from './playback.ts'
import { recordSearch } from './recording.ts'
import { stepAfterVisits, visitsAt } from './step-log.ts'

test.each(SEARCH_NAMES)(
  'any moment of %s, told by its visits, is found again with the same cells visited',
  (search) => {
    const puzzle = randomPuzzle({ width: 9, height: 9, generator: 'loops', terrain: true })
    const playback = new Playback(recordSearch(puzzle.maze, puzzle.getExplorerPosition(), puzzle.getGoal(), { search }))
    const { steps, pseudocode } = playback.recording
    for (let step = 0; step < steps.length; step++) {
      playback.seek(step)
      const visits = visitsAt(steps, pseudocode, step)
      expect(playback.counts.visited).toBe(visits)
      playback.seek(stepAfterVisits(steps, pseudocode, visits))
      expect(playback.counts.visited).toBe(visits)
    }
    expect(stepAfterVisits(steps, pseudocode, 0)).toBe(0)
    expect(stepAfterVisits(steps, pseudocode, visitsAt(steps, pseudocode, steps.length))).toBe(steps.length)
  },
)
