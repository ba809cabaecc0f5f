import type { TimedMove } from '../../alone/runner.ts'
import type { AnyMove } from '../../move.ts'
import { tidyTitle } from '../labels.ts'
import { type Coder, Malformed } from './coder.ts'

export const MAX_LINKED_MOVES = 20_000

/** A move is stored as its place in this list, so the order never changes. */
const MOVES: readonly AnyMove[] = ['NORTH', 'EAST', 'SOUTH', 'WEST', 'FORWARD', 'LEFT', 'RIGHT']

/** Someone's way through the maze. Anyone can write a link, so check a run against the rules before showing it. */
export interface LinkedRun {
  readonly moves: readonly TimedMove[]
  readonly name?: string
  /** It may be one that this release does not know. */
  readonly animal?: string
  readonly fog?: boolean
}

export function writeRun(coder: Coder, { moves, name = '', animal = '', fog = false }: LinkedRun): void {
  coder.text(tidyTitle(name))
  coder.text(animal)
  coder.flag('fog', fog)
  coder.number('moves', moves.length)
  moves.forEach(({ move, at }, place) => {
    const last: TimedMove | undefined = moves[place - 1]
    coder.bits(`move after ${last?.move}`, 3, MOVES.indexOf(move))
    coder.number(`wait ${move === last?.move}`, at - (last?.at ?? 0))
  })
}

export function readRun(coder: Coder): LinkedRun {
  const name = tidyTitle(coder.text())
  const animal = coder.text()
  const fog = coder.flag('fog')
  const count = coder.number('moves')
  if (count > MAX_LINKED_MOVES) throw new Malformed()
  const moves: TimedMove[] = []
  while (moves.length < count) {
    const last = moves.at(-1)
    const move = MOVES[coder.bits(`move after ${last?.move}`, 3)]
    if (!move) throw new Malformed()
    moves.push({ move, at: (last?.at ?? 0) + coder.number(`wait ${move === last?.move}`) })
  }
  return { moves, ...(name && { name }), ...(animal && { animal }), ...(fog && { fog }) }
}
