import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { importMaze } from '../formats/import/import-maze.ts'
import { writeMazeLink } from '../formats/link/maze-link.ts'
import { parseText } from '../formats/text.ts'
import { Conversation, runLimitsFor } from './conversation.ts'
import { courseOf } from './course.ts'
import { checkRun } from './judge.ts'
import { readEvents } from './record.ts'

/** It marks no ends, so the start is at the bottom left and the goal is the square in the middle. */
const THIN = `
+---+---+---+
|           |
+   +   +   +
|   |   |   |
+   +---+   +
|   |       |
+---+---+---+`

const CORRIDOR = 'S....G.'

function read(text: string) {
  const imported = importMaze(new TextEncoder().encode(text))
  if (!imported.ok) throw new Error(imported.message)
  return imported
}

/** Commands are separated by semicolons. Returns the answers, with spaces between. */
function talk(maze: string, commands: string, options = {}) {
  const { puzzle, goals, isThinWalled } = read(maze)
  const course = courseOf(puzzle, { goals, isThinWalled })
  if (!course.ok) throw new Error(course.message)
  const conversation = new Conversation(course, options)
  const answers = commands.split(';').flatMap((line) => conversation.hear(line) ?? [])
  const transcript = conversation.finish(conversation.ending ?? 'exited')
  return { ...transcript, ...transcript.verdict, answers: answers.join(' '), events: readEvents(transcript.record) }
}

const TO_THE_MIDDLE = 'moveForward 2;turnRight;moveForward;turnRight90;moveForward'

describe('a mouse', () => {
  it('counts squares between thin walls, and cells in any other maze', () => {
    expect(talk(THIN, 'mazeWidth;mazeHeight').answers).toBe('3 3')
    expect(talk('#####\n#S.G#\n#####', 'mazeWidth;mazeHeight').answers).toBe('5 3')
  })

  it('counts squares in the link of a thin-walled maze, and in a file that leaves a post out', () => {
    const { link } = writeMazeLink('http://localhost/', { puzzle: read(THIN).puzzle }) as { link: string }
    expect(talk(link, 'mazeWidth').answers).toBe('3')
    const hollow = '+---+---+\n|     G |\n+       +\n| S     |\n+---+---+'
    expect(talk(hollow, 'mazeWidth;moveForwardHalf;wallRight').answers).toBe('2 ack true')
  })

  it('starts at the bottom left facing north, and is solved in the middle', () => {
    expect(talk(THIN, 'wallFront;wallRight;wallBack;wallLeft').answers).toBe('false true true true')
    expect(talk(THIN, TO_THE_MIDDLE)).toMatchObject({
      outcome: 'solved',
      moves: 4,
      turns: 2,
      cheapest: true,
      score: 6.6,
    })
  })

  it('may end on any goal that the file marks', () => {
    expect(talk('G.S..G', 'turnLeft;moveForward 2')).toMatchObject({ outcome: 'solved', cheapest: true })
    expect(talk('G.S..G', 'turnRight;moveForward 3')).toMatchObject({ outcome: 'solved', cheapest: false })
  })

  it('stays inside a maze whose ends are gaps in its border', () => {
    const gaps = '+---+---+\n|       G\n+   +---+\nS   |   |\n+---+---+'
    const run = talk(gaps, 'wallLeft;moveForward;turnRight;moveForward 2')
    expect(run).toMatchObject({ answers: 'true ack ack crash', outcome: 'solved', moves: 2 })
  })

  it('feels a wall anywhere within so many half steps', () => {
    expect(talk(THIN, 'wallFront 4;wallFront 5;wallFront 99;wallFront 0;wallRight 2').answers).toBe(
      'false true true false true',
    )
    expect(talk('S.#G', 'wallRight 2;wallRight 3').answers).toBe('false true')
  })

  it.each([THIN, '..G\n.#.\nS#.'])('has a post on each side after a half step', (maze) => {
    const run = talk(maze, 'moveForwardHalf;wallLeft;wallRight;wallFront;wallBack;turnRight;moveForward')
    expect(run).toMatchObject({ answers: 'ack true true false false ack crash', moves: 0.5 })
  })

  it('feels along a diagonal, as mms lets it', () => {
    expect(talk(THIN, 'wallFrontRight;moveForwardHalf 3;wallFrontRight;wallBackRight').answers).toBe(
      'true ack false true',
    )
  })

  it('goes as far as it can before a crash, and carries on', () => {
    expect(talk(THIN, 'moveForward 5;wallFront;moveForward;turnRight;moveForward')).toMatchObject({
      answers: 'crash true crash ack ack',
      moves: 3,
      crashes: 2,
      outcome: 'unsolved',
      score: 2000,
    })
    expect(talk(THIN, 'moveForward 0;moveForward -1;moveForward 1.0').answers).toBe('crash crash crash')
  })

  it('does not reach a goal by driving over it', () => {
    expect(talk(CORRIDOR, 'turnRight;moveForward 6').outcome).toBe('unsolved')
  })

  it('is stopped at the goal only if asked', () => {
    const commands = `${TO_THE_MIDDLE};turnLeft`
    expect(talk(THIN, commands, { untilGoal: true })).toMatchObject({ turns: 2, record: { ending: 'at-goal' } })
    expect(talk(THIN, commands)).toMatchObject({ turns: 3, outcome: 'solved' })
  })

  it('is stopped by a diagonal turn, and at the limit of commands', () => {
    expect(talk(THIN, 'turnLeft45;moveForward')).toMatchObject({ answers: '', record: { ending: 'diagonal' } })
    const { answers } = runLimitsFor(7 * 7)
    const spinning = talk(THIN, 'turnLeft;'.repeat(answers + 9))
    expect(spinning).toMatchObject({ outcome: 'unsolved', turns: answers, record: { ending: 'command-limit' } })
  })
})

describe('the score', () => {
  const stats = (scope: string): string =>
    ['distance', 'turns', 'effective-distance'].map((figure) => `getStat ${scope}-${figure}`).join(';')

  it('has no best run until the goal is reached', () => {
    expect(talk(CORRIDOR, `${stats('best-run')};${stats('total')};getStat score;getStat speed`).answers).toBe(
      '-1 -1 -1 0 0 0 2000 -1',
    )
  })

  it('counts 5 squares in one move as 3.5, and leaves a turn on the start out of the run', () => {
    const run = talk(CORRIDOR, `turnRight;moveForward 5;${stats('best-run')};${stats('total')};getStat score`)
    expect(run.answers).toBe('ack ack 5 0 3.5 5 1 3.5 3.95')
  })

  it('keeps the best run, and begins another each time the mouse leaves the start', () => {
    const slow = 'moveForward;'.repeat(5)
    const about = 'turnLeft;turnLeft'
    const run = talk(CORRIDOR, `turnRight;${slow}${about};moveForward 5;${about};moveForward 5;${stats('current-run')}`)
    expect(run.answers).toMatch(/ 5 0 3.5$/)
    expect(run.score).toBe(3.5 + (5 + 12) / 10)
  })

  it('puts the mouse back on ackReset, and charges its next run 15', () => {
    const run = talk(CORRIDOR, `turnRight;moveForward;wasReset;ackReset;turnRight;moveForward 5;${stats('best-run')}`)
    expect(run.answers).toBe('ack ack false ack ack ack 5 0 18.5')
  })
})

describe('drawing', () => {
  it('is recorded in our cells, and has no answer', () => {
    expect(
      talk(THIN, 'setColor 0 0 G;setText 2 2 a b\té and more;setWall 0 0 e;clearWall 1 0 w;clearText 2 2'),
    ).toMatchObject({
      answers: '',
      events: [
        { kind: 'color', cell: { x: 1, y: 5 }, color: 'G' },
        { kind: 'text', cell: { x: 5, y: 1 }, text: 'a b?? and' },
        { kind: 'wall', cell: { x: 2, y: 5 } },
        { kind: 'clear-wall', cell: { x: 2, y: 5 } },
        { kind: 'clear-text', cell: { x: 5, y: 1 } },
      ],
    })
  })

  it('is left out where it changes nothing, or lies outside the maze', () => {
    const commands = 'clearAllText;setText 0 0 7;setText 0 0 7;setColor 9 0 r;setWall 0 0 w;clearAllText;setText 0 0 7'
    const run = talk(CORRIDOR, commands)
    expect(run.events?.map(({ kind }) => kind)).toEqual(['text', 'clear-texts', 'text'])
    expect(run.strays).toEqual([])
  })
})

describe('a search', () => {
  it('is given our cells with their costs, and the nearest goal', () => {
    expect(talk('G9S4G', 'maze').answers).toBe('5 1\n.9S4G')
    expect(talk(THIN, 'maze').answers).toBe('7 7\n#######\n#.....#\n#.#.#.#\n#.#G#.#\n#.###.#\n#S#...#\n#######')
  })

  it('may add a wall, but ends when it visits one', () => {
    expect(talk('S#G', 'add 1 0;add -1 0;visit 0 0;noTrail')).toMatchObject({ outcome: 'solved', visits: 1 })
    expect(talk('S#G', 'visit 1 0;noTrail')).toMatchObject({ outcome: 'illegal', commandCount: 1 })
  })

  it.each(['trail', 'trail 0 0 1', 'trail (0,0) (1,0)'])('gives a wrong answer with "%s"', (line) => {
    expect(talk('SG', line).fault).toBe('Its trail is not a list of cells, with a whole X and Y for each.')
  })
})

it('passes over lines that are no commands, and lists each once', () => {
  const run = talk(
    'SG',
    '\ufeffmazeWidth;hi;hi;;trail found;constructor;setColor 0 0 red;turnLeft 2;  trail\t0 0  1 0 ',
  )
  expect(run).toMatchObject({ answers: '2', outcome: 'solved', turns: 0 })
  expect(run.strays).toEqual(['hi', 'trail found', 'constructor', 'setColor 0 0 red', 'turnLeft 2'])
})

it('refuses a maze in which a mouse has nowhere to start or to end', () => {
  expect(courseOf(parseText('..G\n#..'))).toMatchObject({ message: expect.stringMatching(/no start/) })
  expect(courseOf(parseText('S#.'))).toMatchObject({ message: expect.stringMatching(/no goal/) })
  expect(courseOf(parseText('S.G'), { isThinWalled: true })).toMatchObject({ message: expect.stringMatching(/thin/) })
})

it.each([THIN, '...\n.4G\nS#.'])('judges a live run as the check judges its record', (maze) => {
  const number = fc.integer({ min: -1, max: 3 })
  const command = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom('turnLeft', 'turnRight', 'moveForward', 'moveForward 2') },
    fc.constantFrom('ackReset', 'clearAllColor', 'moveForwardHalf', 'moveForwardHalf 3'),
    fc.tuple(fc.constantFrom('setText', 'setWall', 'setColor'), number, number).map((words) => `${words.join(' ')} w`),
    fc.tuple(number, number, fc.string({ unit: 'binary' })).map((words) => `setText ${words.join(' ')}`),
    fc.tuple(number, number).map((cell) => `add ${cell.join(' ')}`),
  )
  const { puzzle } = read(maze)
  const outcomes = new Set()
  fc.assert(
    fc.property(fc.array(command, { minLength: 60, maxLength: 200 }), (commands) => {
      const { record, verdict } = talk(maze, commands.join(';'))
      expect(checkRun(puzzle, record)).toEqual({ ok: true, verdict })
      outcomes.add(verdict.outcome)
    }),
    { numRuns: 200 },
  )
  expect(outcomes).toEqual(new Set(['solved', 'unsolved']))
})
