import { fileURLToPath } from 'node:url'
import { parseText } from '@mazemates/model/formats/text'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { recordSearch } from '@mazemates/model/playback/recording'
import { Puzzle } from '@mazemates/model/puzzle'
import { courseOf } from '@mazemates/model/solvers/course'
import { readEvents } from '@mazemates/model/solvers/record'
import { describe, expect, test } from 'vitest'
import { runProgram } from './run-program.ts'

function runStarter(interpreter, file, course) {
  const path = fileURLToPath(new URL(`../../../../../examples/${file}`, import.meta.url))
  return runProgram(`${interpreter} "${path}"`, course, { seconds: 100 })
}

/** What our breadth-first search would print. */
function eventsOfOurs({ maze, start, goals }) {
  const { steps, pseudocode, trail } = recordSearch(maze, start, goals[0], { search: 'bfs' })
  const kinds = { begin: 'add', extend: 'add', visit: 'visit' }
  const events = Array.from(steps.cells, (cell, step) => ({
    kind: kinds[pseudocode[steps.lines[step]].action],
    cell: maze.positionOf(cell),
  }))
  const cells = Array.from(trail ?? [], (cell) => maze.positionOf(cell))
  return [...events.filter(({ kind }) => kind), trail ? { kind: 'trail', cells } : { kind: 'no-trail' }]
}

const MAZES = {
  'a maze with loops and terrain': randomPuzzle({ width: 41, height: 25, generator: 'loops', seed: 3, terrain: true }),
  'a field with no border': parseText('...G\n.#..\nS...'),
  'a goal that is walled off': parseText('S.#G'),
  'a start that is the goal': Puzzle.of(parseText('S.').maze, { x: 0, y: 0 }, { x: 0, y: 0 }),
}

describe.each([
  ['python3', 'solver.py'],
  ['java', 'Solver.java'],
  ['node', 'solver.js'],
])('%s %s', (interpreter, file) => {
  test.each(Object.keys(MAZES))('equals our breadth-first search, step by step, on %s', async (name) => {
    const course = courseOf(MAZES[name])
    const { verdict, record, errorTail, strays } = await runStarter(interpreter, file, course)
    expect({ outcome: verdict.outcome, errorTail, strays }).toEqual({ outcome: 'solved', errorTail: '', strays: [] })
    expect(readEvents(record)).toEqual(eventsOfOurs(course))
  })
})

test('the mouse finds the middle of a thin-walled maze without a crash, and draws on the way', async () => {
  const rows = [
    '#########',
    '#.......#',
    '#.#####.#',
    '#.#...#.#',
    '#.#.#.#.#',
    '#.#.....#',
    '#.#######',
    '#.......#',
    '#########',
  ]
  const { verdict, record, strays } = await runStarter('python3', 'mouse.py', courseOf(parseText(rows.join('\n'))))
  expect({ ...verdict, strays }).toMatchObject({ outcome: 'solved', moves: 9, turns: 3, crashes: 0, strays: [] })
  expect(readEvents(record).map(({ kind }) => kind)).toEqual(expect.arrayContaining(['color', 'text', 'wall']))
})
