// Prints the table of docs/links.md, which gives the command.
import { writeMazeLink } from '../formats/link/maze-link.ts'
import { GENERATOR_NAMES } from '../generators/generators.ts'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { printTable } from './tables.ts'

const BASE = 'https://mazemates.example.org/'
const TITLE = 'Week 3: why breadth-first search finds the shortest trail, and Dijkstra the best'
const SEEDS = Array.from({ length: 50 }, (_, place) => place + 1)

function longest(options, title) {
  const links = SEEDS.map((seed) => {
    return writeMazeLink(BASE, { puzzle: randomPuzzle({ width: 31, height: 31, seed, ...options }), title }).link
  })
  return Math.max(...links.map(({ length }) => length))
}

printTable(
  ['Generator', 'Plain', 'With terrain', 'And a title of 80 letters'],
  GENERATOR_NAMES.map((generator) => [
    `\`${generator}\``,
    longest({ generator }),
    longest({ generator, terrain: true }),
    longest({ generator, terrain: true }, TITLE),
  ]),
)
