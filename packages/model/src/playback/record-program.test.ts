import { expect, test } from 'vitest'
import { parseText } from '../formats/text.ts'
import { VISITED } from '../maze.ts'
import { runSearch, SEARCH_NAMES } from '../search/searches.ts'
import { WAITING } from './cell-states.ts'
import { COLOR_LETTERS, MISTAKEN_WALL, NOTED_WALL } from './drawing.ts'
import { describeDifference, firstDifference } from './first-difference.ts'
import { mouseAt } from './mouse-track.ts'
import { Playback } from './playback.ts'
import { recordProgram } from './record-program.ts'
import { recordSearch } from './recording.ts'
import { visitSteps } from './step-log.ts'

const TWO_WAYS = parseText('..S..\n.###.\n.....\n####G')
/** Two squares by two. */
const THIN = parseText('#####\n#..G#\n#.###\n#S..#\n#####')

function record(puzzle, events: string, { isThinWalled = false, isCut = false, pace = [] as number[] } = {}) {
  const recorded = recordProgram(puzzle, { record: { isThinWalled, events, ending: 'exited', isCut }, goals: [] }, pace)
  if (!recorded.ok) throw new Error(recorded.message)
  return recorded
}

function wordsOf(search) {
  const { maze } = TWO_WAYS
  const { order, trail } = runSearch(maze, TWO_WAYS.getExplorerPosition(), TWO_WAYS.getGoal(), { search })
  const name = (cell: number) => `${cell % maze.width},${Math.floor(cell / maze.width)}`
  return {
    visits: [...order].map((cell) => `v${name(cell)}`),
    trail: trail ? `p${[...trail.indices()].map(name).join(';')}` : 'K',
  }
}

function differ(events: string, search = 'bfs', isCut = false) {
  const { course, recording } = record(TWO_WAYS, events)
  const difference = firstDifference(course, recording, search, isCut)
  return { step: difference?.step, said: describeDifference(difference, search) }
}

test('a mouse takes a step for each cell, turn and crash, and its drawing shows with the step before', () => {
  const { recording, verdict } = record(THIN, 'c1,3:g w0,3 w2,3 m2 t1,1:hi x K r m2', { isThinWalled: true })
  const playback = new Playback(recording)
  const { drawing } = playback
  const at = (x: number, y: number) => THIN.maze.indexOf({ x, y })
  const seen = (step: number) => {
    playback.seek(step)
    const { cell, heading } = mouseAt(recording.program.mouse, step)
    return [cell, heading, COLOR_LETTERS[drawing.colors[at(1, 3)] - 1], drawing.textAt(at(1, 1))]
  }
  expect([verdict.outcome, playback.length]).toEqual(['solved', 8])
  expect(seen(8)).toEqual([at(3, 1), 'EAST', undefined, 'hi'])
  expect([drawing.walls[at(0, 3)], drawing.walls[at(2, 3)]]).toEqual([NOTED_WALL, MISTAKEN_WALL])
  expect([...playback.finalTrail()]).toEqual([at(1, 3), at(1, 2), at(1, 1), at(2, 1), at(3, 1)])
  expect(seen(3)).toEqual([at(1, 1), 'NORTH', 'g', 'hi'])
  expect(seen(2)).toEqual([at(1, 2), 'NORTH', 'g', ''])
  expect([...playback.currentTrail()]).toEqual([at(1, 3), at(1, 2)])
  expect(seen(0)).toEqual([at(1, 3), 'NORTH', undefined, ''])
  expect(drawing.walls.some(Boolean)).toBe(false)
  expect(recording.program.mouse.crashes).toEqual([{ x: 1, y: 0, step: 4 }])
})

test('a seek names every cell whose drawing it changed', () => {
  const playback = new Playback(record(TWO_WAYS, 'v2,0 c0,0:r t4,2:7 v3,0').recording)
  expect(playback.seek(2)).toEqual([2, 0, 14])
  expect(playback.seek(1)).toEqual([2, 14, 0])
})

test('a program that only draws takes a step for each stroke', () => {
  expect(record(TWO_WAYS, 'c0,0:r c1,0:r t0,0:a').recording.steps.length).toBe(5)
})

test('an added cell waits until it is visited', () => {
  const playback = new Playback(record(TWO_WAYS, 'a2,0 v2,0 a3,0').recording)
  playback.seek(2)
  expect(playback.states[2]).toBe(WAITING)
  playback.seek(4)
  expect([playback.states[2], playback.states[3]]).toEqual([VISITED, WAITING])
})

test.each([
  ['v2,0 v2,1', { in: 'visit', cell: { x: 2, y: 1 }, trail: [] }],
  ['v2,0 v-1,900', { in: 'visit', cell: { x: -1, y: 900 }, trail: [] }],
  ['v2,0 p2,0;3,0;3,1;3,2', { in: 'answer', cell: { x: 3, y: 1 }, trail: [2, 3] }],
  ['v2,0 p2,0;3,0', { in: 'answer', cell: { x: 3, y: 0 }, trail: [2, 3] }],
  ['v2,0 p3,0;4,0;4,1;4,2;4,3', { in: 'answer', cell: { x: 3, y: 0 }, trail: [] }],
  ['v2,0 p', { in: 'answer', cell: null, trail: [] }],
  ['v2,0 m2', { in: 'move', cell: { x: 2, y: 0 }, trail: [] }],
])('the illegal run "%s" is recorded up to its fault, with no trail', (events, fault) => {
  const { recording, verdict } = record(TWO_WAYS, events)
  const playback = new Playback(recording)
  playback.seek(playback.length)
  expect([verdict.outcome, playback.counts.visited, playback.finalTrail()]).toEqual(['illegal', 1, null])
  expect({ ...recording.program.fault, trail: [...recording.program.fault.trail] }).toEqual(fault)
})

test('beside one of our searches, a program makes each visit at the same step', () => {
  const ours = recordSearch(TWO_WAYS.maze, { x: 2, y: 0 }, { x: 4, y: 3 }, { search: 'bfs' })
  const pace = visitSteps(ours.steps, ours.pseudocode)
  const { steps, pseudocode } = record(TWO_WAYS, wordsOf('bfs').visits.join(' '), { pace }).recording
  expect(visitSteps(steps, pseudocode)).toEqual(pace)
})

test.each(SEARCH_NAMES)('a program that does what %s does has no difference, even if it visits the goal', (search) => {
  const { visits, trail } = wordsOf(search)
  expect(differ([...visits, trail].join(' '), search).step).toBeUndefined()
  expect(differ([...visits, 'v4,3', trail].join(' '), search).step).toBeUndefined()
})

test('the first difference is told in a sentence, with the step that shows it', () => {
  const { visits, trail } = wordsOf('bfs')
  const all = visits.join(' ')
  expect(differ('a2,0 v2,0 a1,0 v1,0')).toEqual({
    step: 5,
    said: 'Visit 2: yours is (1, 0); breadth-first takes (3, 0).',
  })
  expect(differ('v2,0', 'astar')).toEqual({ step: 3, said: 'Visit 2: yours has stopped; A* takes (3, 0).' })
  expect(differ('v2,0 v2,1').said).toBe('Visit 2: yours is (2, 1); breadth-first takes (3, 0).')
  expect(differ(`${all} v1,2 ${trail}`).said).toBe('Visit 10: yours is (1, 2); breadth-first has stopped by then.')
  expect(differ(all).said).toBe('The visits are the same, but yours gives no trail that reaches the goal.')
  expect(differ(`${all} ${wordsOf('dfs').trail}`).said).toBe(
    'The visits are the same. Step 1 of the trail: yours goes to (1, 0); breadth-first goes to (3, 0).',
  )
  expect(differ('v2,0', 'bfs', true).said).toBe('No visit differs from breadth-first.')
})

test('a cut record that had no room for its answer is not blamed for giving no trail', () => {
  const all = wordsOf('bfs').visits.join(' ')
  expect(differ(all, 'bfs', true).said).toBe('No visit differs from breadth-first.')
  expect(differ(`${all} n`, 'bfs', true).said).toMatch(/yours gives no trail/)
  expect(differ(`${all} ${wordsOf('dfs').trail}`, 'bfs', true).said).toMatch(/Step 1 of the trail/)
})
