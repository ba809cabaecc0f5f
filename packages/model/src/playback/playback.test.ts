import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ArrayQueue } from '../containers/queue.ts'
import { parseText } from '../formats/text.ts'
import { Maze, OPEN } from '../maze.ts'
import { Position } from '../position.ts'
import { runSearch, SEARCH_NAMES } from '../search/searches.ts'
import { summarizeSearch } from '../search/summary.ts'
import { anyProblem, problemOf } from '../testing/problems.ts'
import { Playback } from './playback.ts'
import { buffersOf, recordSearch } from './recording.ts'
import { nextVisit } from './step-log.ts'

const play = (rows, options) => new Playback(recordSearch(...problemOf(parseText(rows)), options))
const draw = ({ states }) => Array.from(states, (state) => '#.vwfW'[state]).join('')
const actionOf = ({ recording, line }) => recording.pseudocode[line]?.action
const frameOf = (playback) => ({
  states: draw(playback),
  line: playback.line,
  counts: playback.counts,
  container: playback.container(1000),
  trail: playback.currentTrail(),
})

function openArea(side) {
  const maze = new Maze(side, side, new Uint8Array(side * side).fill(OPEN))
  return [maze, { x: 0, y: 0 }, { x: side - 1, y: side - 1 }]
}

test('each step of depth-first shows its line, the board and the stack, top first', () => {
  const playback = play('.SG', { search: 'dfs', container: 'ListStack' })
  const frames = Array.from({ length: playback.length }, (_, index) => {
    playback.seek(index + 1)
    const stack = playback.container(9).entries.map(({ cell, steps }) => `${cell}:${steps}`)
    return [draw(playback), stack.join(' '), playback.recording.pseudocode[playback.line].text.trim()]
  })
  expect(frames).toEqual([
    ['.w.', '1:0', 'push a trail of just the start'],
    ['...', '', 'pop the top trail'],
    ['.v.', '', 'otherwise mark its end visited'],
    ['.vw', '2:1', 'push a longer trail for each open neighbour'],
    ['wvw', '0:1 2:1', 'push a longer trail for each open neighbour'],
    ['.vw', '2:1', 'pop the top trail'],
    ['vvw', '2:1', 'otherwise mark its end visited'],
    ['vv.', '', 'pop the top trail'],
    ['vv.', '', 'if it ends on the goal, return it'],
  ])
  expect([...playback.finalTrail()]).toEqual([1, 2])
  expect(playback.counts).toEqual({ open: 1, closed: 0, visited: 2, waiting: 0, largestFrontier: 2 })
  playback.seek(7)
  expect([playback.finalTrail(), [...playback.currentTrail()]]).toEqual([null, [1, 0]])
})

test('a filled dead end looks different from a visited cell, and counts as one', () => {
  const playback = play('.S.G', { search: 'dead-end-filling' })
  playback.seek(Infinity)
  expect([draw(playback), playback.counts.visited]).toEqual(['fvv.', 3])
})

test('the next visit skips the steps that visit nothing, and is missing after the last', () => {
  const { steps, pseudocode } = play('.SG', { search: 'dfs' }).recording
  expect(nextVisit(steps, pseudocode, 3)).toEqual({ step: 7, cell: 0 })
  expect(nextVisit(steps, pseudocode, 7)).toBeNull()
})

test('an ArrayStack doubles on the push that does not fit', () => {
  const playback = new Playback(recordSearch(...openArea(8), { search: 'dfs' }))
  const doublings = []
  for (let step = 0; step <= playback.length; step++) {
    playback.seek(step)
    const { size, array, entries } = playback.container(1)
    if (array.doubled) doublings.push([size, array.capacity, entries[0].slot])
  }
  expect(doublings.slice(0, 2)).toEqual([
    [9, 16, 8],
    [17, 32, 16],
  ])
})

test('an ArrayQueue shows the slots of the real ring, as it wraps and doubles', () => {
  const playback = new Playback(recordSearch(...openArea(12), { search: 'bfs' }))
  const ring = new ArrayQueue()
  for (let step = 1; step <= playback.length; step++) {
    playback.seek(step)
    if (actionOf(playback) === 'take') ring.remove()
    if (['begin', 'extend'].includes(actionOf(playback))) ring.add(playback.cell)
    const { array, entries } = playback.container(1000)
    expect(array.capacity).toBe(ring.capacity())
    expect(entries.map(({ cell, slot }) => [cell, slot])).toEqual(
      ring.toArray().map((cell, place) => [cell, ring.slotAt(place)]),
    )
  }
  expect(ring.capacity()).toBe(32)
})

test('a recording plays the same after it has been transferred', () => {
  const recording = recordSearch(...openArea(5), { search: 'astar' })
  const here = new Playback(structuredClone(recording))
  const there = new Playback(structuredClone(recording, { transfer: buffersOf(recording) }))
  here.seek(9)
  there.seek(9)
  expect(frameOf(there)).toEqual(frameOf(here))
  expect(recording.steps.cells.length).toBe(0)
})

test('the checksum tells apart two runs with the same counts', () => {
  const [east, west] = ['S.G', 'G.S'].map((rows) => play(rows, { search: 'bfs' }).recording)
  expect(east.steps.length).toBe(west.steps.length)
  expect(east.checksum).not.toBe(west.checksum)
})

describe.each(SEARCH_NAMES)('a playback of %s', (search) => {
  test('ends on what the search returned', () => {
    fc.assert(
      fc.property(anyProblem, (problem) => {
        const playback = new Playback(recordSearch(...problem, { search }))
        const { length, checksum, visited, largestFrontier } = summarizeSearch(...problem, { search })
        playback.seek(length)
        expect([playback.length, playback.recording.checksum]).toEqual([length, checksum])
        expect(playback.counts).toMatchObject({ visited, largestFrontier, closed: problem[0].count('CLOSED') })
        expect(playback.finalTrail()).toEqual(runSearch(...problem, { search }).trail?.indices() ?? null)
      }),
    )
  })

  test('shows a step the same way however it got there, and names every cell that changed', () => {
    fc.assert(
      fc.property(anyProblem, fc.array(fc.integer({ min: -30, max: 60 })), (problem, jumps) => {
        const recording = recordSearch(...problem, { search })
        const scrubbed = new Playback(recording)
        const texture = scrubbed.states.slice()
        for (const jump of jumps) {
          for (const cell of scrubbed.seek(scrubbed.step + jump) ?? texture.keys())
            texture[cell] = scrubbed.states[cell]
          const direct = new Playback(recording)
          direct.seek(scrubbed.step)
          expect(frameOf(scrubbed)).toEqual(frameOf(direct))
          expect(texture).toEqual(direct.states)
        }
      }),
      { numRuns: 40 },
    )
  })

  test('has on top the entry that is taken next, and then holds its trail', () => {
    fc.assert(
      fc.property(anyProblem, (problem) => {
        const playback = new Playback(recordSearch(...problem, { search }))
        for (let step = 1; step < playback.length; step++) {
          const top = playback.container(1)?.entries[0]
          playback.seek(step)
          const trail = Array.from(playback.currentTrail() ?? [], (cell) => problem[0].positionOf(cell))
          expect(trail.slice(1).every((cell, place) => Position.isAdjacent(cell, trail[place]))).toBe(true)
          if (actionOf(playback) !== 'take') continue
          expect([top.cell, top.steps ?? -1]).toEqual([playback.cell, trail.length - 1])
        }
      }),
      { numRuns: 40 },
    )
  })
})
