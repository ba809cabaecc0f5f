import fc from 'fast-check'
import { expect, test } from 'vitest'
import { GENERATOR_NAMES } from '../../generators/generators.ts'
import { randomPuzzle } from '../../generators/random-puzzle.ts'
import { Maze } from '../../maze.ts'
import { ANY_MOVES } from '../../move.ts'
import { Puzzle } from '../../puzzle.ts'
import { Random } from '../../random.ts'
import { toJson } from '../export/rows.ts'
import { parseText, toText } from '../text.ts'
import { Coder } from './coder.ts'
import { seal } from './envelope.ts'
import { type LinkedMaze, readMazeLink, writeMazeLink } from './maze-link.ts'
import { writePuzzle } from './puzzle-part.ts'
import { RangeEncoder } from './range-coder.ts'

const BASE = 'https://mazes.example/'
const SMALL = ['#######', '#S.4#G#', '#.#8#.#', '#.2...#', '#######'].join('\n')
const PLAIN_LINK = 'https://mazes.example/maze#100JcORVq7N05hjgkDZprqiD2cCs'
const WATCH_LINK =
  'https://mazes.example/maze#1019MAFfA7N05hjgkDZprqiD2cEaL5ZM9AMXLlcawwCICVcG1cOJ7fSvGjQqlY62OicnNh8ODenDETDH'
/** A 31x31 maze with terrain, and a run. */
const BIG_LINK =
  'https://mazes.example/maze#103rviaX1BYjfQGJdbSJzRo4Mk0bYLRnGu6B6ZTv44Sto1GaOQo7LLyq1ZfVKpcSq2Ifxm1qnkcaGd4HhhL6lg9VL1oms5pjfk42AjYoineMaszo7CeSwKgcaIjdFKgBrBvxrSBNTYLGv8Y5Nbg1SAeS42v6hg6TVSYpJHOqZnjphsLWQpqE6L2TVypIgdJzpb2FHvaTZAb3B1t4q6VmarmrCpYIbLZt7BfA5R18PNpxJcYvv5kZG8QA'

function linkTo(linked: LinkedMaze): string {
  const written = writeMazeLink(BASE, linked)
  if (!written.ok) throw new Error(written.message)
  return written.link
}

function read(text: string): LinkedMaze {
  const linked = readMazeLink(text)
  if (!linked.ok) throw new Error(linked.message)
  return linked
}

function refusalOf(text: string): string | null {
  const linked = readMazeLink(text)
  return linked.ok ? null : linked.message
}

/** A link with a true check, around whatever `write` puts in it. */
function forge(width: number, height: number, write: (coder: Coder) => void = () => {}): string {
  const encoder = new RangeEncoder()
  const coder = new Coder(encoder)
  coder.number('side', width)
  coder.number('side', height)
  write(coder)
  return `${BASE}maze#${seal(encoder.finish())}`
}

function noise(side: number, symbols: string): Puzzle {
  const random = new Random(1)
  const row = (): string => Array.from({ length: side }, () => symbols[random.below(symbols.length)]).join('')
  return parseText(Array.from({ length: side }, row).join('\n'))
}

test('links of version 1 keep opening', () => {
  expect(toText(read(PLAIN_LINK).puzzle)).toBe(SMALL)
  expect(toText(read(WATCH_LINK).puzzle)).toBe(SMALL)
  expect(read(WATCH_LINK)).toMatchObject({
    title: 'Week 3: 迷路 🦊',
    watch: { search: 'astar', visits: 5, heuristic: 'straight-line', weight: 1.5 },
  })
})

test('a big link of version 1 keeps opening, with its run', () => {
  const { puzzle, run } = read(BIG_LINK)
  expect(puzzle.maze.count('OPEN')).toBe(657)
  expect(puzzle.maze.copyCosts().reduce((sum, cost) => sum + cost, 0)).toBe(1886)
  expect(puzzle.solve({ search: 'dijkstra' })?.cost).toBe(112)
  expect(run).toEqual({
    moves: [
      { move: 'EAST', at: 0 },
      { move: 'EAST', at: 130 },
      { move: 'LEFT', at: 2400 },
    ],
    name: 'Zoë',
    animal: 'fox',
    fog: true,
  })
})

test('any maze comes back with its terrain, ends, heading, open field and title, from letters and digits alone', () => {
  const side = fc.integer({ min: 1, max: 12 })
  const row = (width: number) =>
    fc.string({ unit: fc.constantFrom(...'###....23456789'), minLength: width, maxLength: width })
  const rows = side.chain((width) => fc.array(row(width), { minLength: 1, maxLength: 12 }))
  const end = fc.record({ x: fc.nat(5), y: fc.nat(5) })
  const title = fc.constantFrom(undefined, 'Plain', '<b>"迷路"</b> 🦊')
  const property = fc.property(
    rows,
    end,
    end,
    fc.constantFrom(...ANY_MOVES),
    fc.boolean(),
    title,
    (rows, start, goal, move, open, title) => {
      const puzzle = Puzzle.of(parseText(rows.join('\n')).maze, start, goal)
      puzzle.maze.isOpenField = open
      puzzle.moveExplorer(move)
      const link = linkTo({ puzzle, title })
      const back = read(link)
      expect(link).toMatch(/^https:\/\/mazes\.example\/maze#1[0-9A-Za-z]+$/)
      expect(toJson(back.puzzle, '')).toBe(toJson(puzzle, ''))
      expect([back.title, back.puzzle.getExplorerHeading()]).toEqual([title, puzzle.getExplorerHeading()])
    },
  )
  fc.assert(property, { numRuns: 300 })
})

test('a run comes back to the millisecond', () => {
  const moves = ANY_MOVES.map((move, place) => ({ move, at: 137 * place ** 5 }))
  const run = { moves, name: 'Zoë', animal: 'fox', fog: true }
  expect(read(linkTo({ puzzle: parseText(SMALL), run })).run).toEqual(run)
})

test.each(GENERATOR_NAMES)('a 31x31 %s maze with terrain and a long title takes under 400 characters', (generator) => {
  const title = 'Week 3: why breadth-first search finds the shortest trail, and Dijkstra the best'
  for (let seed = 1; seed <= 5; seed++) {
    const puzzle = randomPuzzle({ width: 31, height: 31, generator, seed, terrain: true })
    expect(linkTo({ puzzle, title }).length).toBeLessThan(400)
  }
})

test('so does a 31x31 maze of random walls', () => {
  expect(linkTo({ puzzle: noise(31, '#.') }).length).toBeLessThan(400)
})

test('a link that is cut at any length gets a sentence, even with words after it', () => {
  for (let length = 0; length < WATCH_LINK.length; length++) {
    expect(refusalOf(WATCH_LINK.slice(0, length))).toMatch(/cut short/)
    expect(refusalOf(`${WATCH_LINK.slice(0, length)} ${'and more words '.repeat(9)}`)).not.toBeNull()
  }
})

test('a link with any one character changed gets a sentence', () => {
  for (let place = PLAIN_LINK.indexOf('#') + 1; place < PLAIN_LINK.length; place++) {
    for (let code = 32; code < 127; code++) {
      const changed = PLAIN_LINK.slice(0, place) + String.fromCharCode(code) + PLAIN_LINK.slice(place + 1)
      expect(readMazeLink(changed).ok).toBe(changed === PLAIN_LINK)
    }
  }
})

test.each([
  ['in a sentence', `Try this (${WATCH_LINK}). It is hard!`],
  ['in Markdown', `_[my maze](${WATCH_LINK})_`],
  ['wrapped in a quoted mail', `> ${WATCH_LINK.replace(/.{40}/g, '$&\r\n> ')}\r\n> Regards`],
  ['with a break that the address bar escaped', WATCH_LINK.replace(/.{40}/, '$&%20')],
  ['with a query that a site added', WATCH_LINK.replace('#', '?from=chat#')],
])('a link is read %s', (_, text) => {
  expect(toText(read(text).puzzle)).toBe(SMALL)
})

test('a newer version, or a search that this release lacks, is refused as newer', () => {
  expect(refusalOf(PLAIN_LINK.replace('#1', '#2'))).toMatch(/newer Mazemates/)
  const watch = { search: 'jump-point' as 'bfs', visits: 0 }
  expect(refusalOf(linkTo({ puzzle: parseText(SMALL), watch }))).toMatch(/newer Mazemates/)
})

test('parts that a later release adds are passed over', () => {
  const link = forge(7, 5, (coder) => {
    writePuzzle(coder, parseText(SMALL))
    coder.text('')
    coder.flag('has a watch', false)
    coder.flag('has a run', false)
    coder.flag('has more', true)
    coder.text('A later part')
  })
  expect(toText(read(link).puzzle)).toBe(SMALL)
})

test('past its limits a maze gets no link, and is sent to a file', () => {
  for (const puzzle of [Puzzle.of(new Maze(257, 256)), noise(256, '#.')]) {
    expect(writeMazeLink(BASE, { puzzle })).toMatchObject({
      code: 'too-big',
      message: expect.stringMatching(/as a file/),
    })
  }
  expect(read(linkTo({ puzzle: Puzzle.of(new Maze(2048, 32)) })).puzzle.getWidth()).toBe(2048)
})

test('a few characters that claim a huge maze are refused by that claim', () => {
  expect(readMazeLink(forge(2 ** 30, 2 ** 30))).toMatchObject({ code: 'too-big' })
  expect(readMazeLink(forge(2048, 2048))).toMatchObject({ code: 'too-big' })
})

test('any body with a true check gives a maze or a sentence', () => {
  const property = fc.property(
    fc.nat(9),
    fc.nat(9),
    fc.array(fc.nat(15), { size: 'medium' }),
    (width, height, junk) => {
      const linked = readMazeLink(
        forge(width, height, (coder) => junk.map((value, place) => coder.bits(`${place}`, 4, value))),
      )
      if (linked.ok) expect(linked.puzzle.maze).toMatchObject({ width, height })
      else expect(linked.message).toMatch(/link/)
    },
  )
  fc.assert(property, { numRuns: 500 })
})
