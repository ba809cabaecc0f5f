import { checkMoves, checkRun, Runner } from '@mazemates/model/alone/runner'
import { parseText } from '@mazemates/model/formats/text'
import { systemClock } from '@mazemates/protocol/clock'
import { expect, test, vi } from 'vitest'
import { Walker } from '../walk/walker.ts'
import { Attempt } from './attempt.ts'

const puzzle = parseText(`
  S.4.
  ###.
  G...
`)

vi.useFakeTimers()
const clock = { ...systemClock, now: Date.now }

function setUp({ fog = false, runner = new Runner(puzzle) } = {}) {
  const attempt = new Attempt({ puzzle, fog }, runner, clock)
  return { attempt, runner, walker: new Walker(attempt) }
}

test('the first step starts the clock, and a bump does not', async () => {
  const { attempt, runner, walker } = setUp()
  attempt.startOnFirstStep()
  walker.tap('NORTH')
  await vi.advanceTimersByTimeAsync(5000)
  expect(attempt.phase.value).toBe('ready')
  walker.swipe('EAST')
  await vi.advanceTimersByTimeAsync(1099)
  expect(attempt.phase.value).toBe('running')
  await vi.advanceTimersByTimeAsync(1)
  expect([attempt.phase.value, runner.time, runner.cost]).toEqual(['finished', 1100, 11])
})

test('however fast the presses come, the run passes the check, and stops on the goal', async () => {
  const { attempt, runner, walker } = setUp()
  attempt.startOnFirstStep()
  for (const way of 'EAST NORTH EAST EAST EAST SOUTH SOUTH WEST WEST WEST EAST'.split(' ')) walker.tap(way)
  await vi.advanceTimersByTimeAsync(5000)
  expect(checkRun(puzzle, runner.moves).run.time).toBe(1100)
})

test('nobody moves during the countdown, and a wait after it counts', async () => {
  const { attempt, runner, walker } = setUp()
  attempt.startIn(3000)
  walker.tap('EAST')
  await vi.advanceTimersByTimeAsync(3777)
  walker.tap('EAST')
  expect(runner.moves).toEqual([{ move: 'EAST', at: 770 }])
})

test('a run that is taken up keeps its clock and what it has seen, even if the clock was set back', () => {
  const begun = () =>
    checkMoves(
      puzzle,
      [0, 100, 500].map((at) => ({ move: 'EAST', at })),
    ).run
  const { attempt } = setUp({ fog: true, runner: begun() })
  attempt.startIn(-60_000)
  expect([attempt.phase.value, attempt.elapsed]).toEqual(['running', 60_000])
  expect([4, 11, 8].map((cell) => attempt.fog.seen.has(cell))).toEqual([true, true, false])

  const setBack = setUp({ runner: begun() }).attempt
  setBack.startIn(3_600_000)
  expect([setBack.phase.value, setBack.elapsed]).toEqual(['running', 600])
})
