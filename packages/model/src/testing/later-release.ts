// Adds rows to the tables, as a later release would. Import it first: schemas and features read the tables on loading.

import { parseText } from '../formats/text.ts'
import type { Position } from '../position.ts'
import { classic } from '../rounds/classic/classic.ts'
import type { RoundKind } from '../rounds/round-kind.ts'
import { ROUND_KIND_NAMES, ROUND_KINDS } from '../rounds/round-kinds.ts'
import { SEARCH_NAMES, SEARCHES } from '../search/searches.ts'

const HOMES: Position[] = [
  { x: 0, y: 0 },
  { x: 4, y: 0 },
]

/** Racers start at either end of a corridor. They fetch the star from its middle, and take it to either end. */
const fetch: RoundKind<'carrying'> = {
  ...classic,
  label: 'Fetch',
  floorMs: 150,
  takesBuiltMaze: false,
  makePuzzle: () => parseText('S.G..'),
  startOf: ({ racers }, seat) => HOMES[racers.indexOf(seat) % 2],
  afterStep: ({ puzzle }, seat, cell) => (puzzle.isGoalAt(cell) ? { progress: { [seat]: 'carrying' } } : null),
  isFinish: ({ progress }, seat, cell) => progress[seat] === 'carrying' && HOMES.some(({ x }) => x === cell.x),
  msLeftAfterFinish: () => 2000,
  createBot: ({ seat }) => ({
    next: (at, { progress }) => ({ direction: !progress[seat] && at.x < 2 ? 'EAST' : 'WEST', pauseMs: 0 }),
  }),
}

Object.assign(ROUND_KINDS, { fetch })
;(ROUND_KIND_NAMES as string[]).push('fetch')
Object.assign(SEARCHES, { newer: SEARCHES.bfs })
;(SEARCH_NAMES as unknown as string[]).push('newer')
