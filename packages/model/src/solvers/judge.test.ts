import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseText } from '../formats/text.ts'
import { checkRun, type Verdict } from './judge.ts'
import {
  type Ending,
  MAX_RECORD_LENGTH,
  MAX_RECORD_STEPS,
  RecordWriter,
  type RunEvent,
  type RunRecord,
  readEvents,
} from './record.ts'

const MUDDY = `
  ...
  S9G`

function recordOf(events: string, ending: Ending = 'exited'): RunRecord {
  return { isThinWalled: false, events, ending, isCut: false }
}

function verdictOf(maze: string, events: string, ending?: Ending): Verdict {
  const checked = checkRun(parseText(maze), recordOf(events, ending))
  if (!checked.ok) throw new Error(checked.message)
  return checked.verdict
}

function write(events: Iterable<RunEvent>): RunRecord {
  const writer = new RecordWriter()
  for (const event of events) writer.add(event)
  return writer.finish(false, 'judged')
}

describe('a record', () => {
  it('reads back every kind of event, and needs no escapes in JSON', () => {
    const cell = fc.record({ x: fc.integer(), y: fc.integer() }, { noNullPrototype: true })
    const event = fc.oneof(
      fc.record({ kind: fc.constantFrom('turn-left', 'turn-right', 'crash', 'reset', 'clear-colors', 'clear-texts') }),
      fc.record({ kind: fc.constantFrom('add', 'visit', 'clear-color', 'clear-text', 'wall', 'clear-wall'), cell }),
      fc.record({ kind: fc.constant('move'), halfSteps: fc.integer({ min: 1, max: 4096 }) }),
      fc.record({ kind: fc.constant('color'), cell, color: fc.constantFrom('k', 'V') }),
      fc.record({ kind: fc.constant('text'), cell, text: fc.string({ minLength: 1, maxLength: 10 }) }),
      fc.record({ kind: fc.constant('trail'), cells: fc.array(cell) }),
    )
    fc.assert(
      fc.property(fc.array(event), (events) => {
        const record = write(events)
        expect(readEvents(record)).toEqual(events)
        expect(JSON.stringify(record.events)).toBe(`"${record.events}"`)
      }),
    )
  })

  it('keeps the beginning and the answer of a run that is too long', () => {
    const visits = Array<RunEvent>(MAX_RECORD_STEPS + 5).fill({ kind: 'visit', cell: { x: 0, y: 0 } })
    const record = write([...visits, { kind: 'trail', cells: [0, 1].map((x) => ({ x, y: 0 })) }])
    expect(record.isCut).toBe(true)
    expect(checkRun(parseText('SG'), record)).toMatchObject({ verdict: { outcome: 'solved', visits: 160_000 } })
  })

  it.each(['q', 'v1', 'v0,0:x', 'm0', 'c0,0:q', 't0,0:%0A', 't0,0:12345678901', 'a9,9', 'l  l', 'n l', 'p0,0;'])(
    'is refused as damaged with the events "%s"',
    (events) => {
      expect(checkRun(parseText(MUDDY), recordOf(events))).toEqual({
        ok: false,
        message: 'The record of this run is damaged.',
      })
    },
  )

  it('is refused past either limit', () => {
    for (const events of ['l'.repeat(MAX_RECORD_LENGTH + 1), Array(60).fill('m4000').join(' ')]) {
      expect(checkRun(parseText(MUDDY), recordOf(events))).toMatchObject({ message: expect.stringMatching(/too long/) })
    }
  })
})

describe('checkRun', () => {
  it('says whether a right trail is a cheapest one', () => {
    expect(verdictOf(MUDDY, 'a0,1 v0,1 p0,1;1,1;2,1')).toMatchObject({
      outcome: 'solved',
      visits: 1,
      steps: 2,
      cost: 10,
      cheapest: false,
      score: null,
    })
    expect(verdictOf(MUDDY, 'p0,1;0,0;1,0;2,0;2,1')).toMatchObject({ steps: 4, cost: 4, cheapest: true })
  })

  it.each([
    ['v1,1', 'It visits a wall at (1, 1).'],
    ['v-1,0', 'It visits (-1, 0), which is outside the maze.'],
    ['p', 'Its trail is not a list of cells, with a whole X and Y for each.'],
    ['p2,1;2,0', 'Its trail begins at (2, 1), but the start is (0, 1).'],
    ['p0,1;1,1;2,1', 'Step 1 of its trail walks into a wall at (1, 1).'],
    ['p0,1;1,0', 'Step 1 of its trail goes from (0, 1) to (1, 0), which is not a neighbour.'],
    ['p0,1;0,0', 'Its trail ends at (0, 0), but the goal is (2, 1).'],
    ['n', 'It says that there is no trail, but there is one.'],
    ['r m4', 'The mouse walks through a wall, from (0, 1).'],
  ])('finds "%s" illegal', (events, fault) => {
    expect(verdictOf('...\nS#G', events)).toMatchObject({ outcome: 'illegal', fault, cheapest: null })
  })

  it('takes noTrail as the right answer where the goal is walled off', () => {
    expect(verdictOf('S#G', 'v0,0 n')).toMatchObject({ outcome: 'solved', steps: null, cheapest: null })
  })

  it('counts a mouse that has stood on the goal as solved, however its program ended', () => {
    expect(verdictOf(MUDDY, 'r m4 x', 'crashed')).toMatchObject({ outcome: 'solved', moves: 2, turns: 1, crashes: 1 })
    expect(verdictOf(MUDDY, 'r m2', 'crashed')).toMatchObject({ outcome: 'failed', score: 2000 })
    expect(verdictOf(MUDDY, 'r m2', 'time-limit').outcome).toBe('timed-out')
    expect(verdictOf(MUDDY, 'r m2', 'at-goal').outcome).toBe('unsolved')
  })

  it('tells where each event left the mouse', () => {
    const poses: string[] = []
    checkRun(parseText(MUDDY), recordOf('m2 r m4 z'), {
      onEvent: (_event, _before, { position, heading }) => poses.push(`${position.x},${position.y} ${heading}`),
    })
    expect(poses).toEqual(['0,0 NORTH', '0,0 EAST', '2,0 EAST', '0,1 NORTH'])
  })
})
