import type { Direction } from '@mazemates/model/direction'
import { Explorer } from '@mazemates/model/explorer'
import type { Seat } from './people/seat.ts'
import { liveRound, rulesOf } from './race/state.ts'
import { mazeInPlay, type RoomState } from './state.ts'

export type PackedExplorer = readonly [seat: number, x: number, y: number, heading: Direction]

export function packExplorer(seat: number, { position, heading }: Explorer): PackedExplorer {
  return [seat, position.x, position.y, heading]
}

export function unpackExplorer([seat, x, y, heading]: PackedExplorer): [seat: number, explorer: Explorer] {
  return [seat, new Explorer({ x, y }, heading)]
}

function hasExplorer(state: RoomState, seat: Seat): boolean {
  if (seat.role === 'spectator') return false
  const round = liveRound(state)
  return round ? round.racers.includes(seat.id) : seat.presence !== 'gone' && !seat.bot
}

/** Removes the explorers of those who should have none. Anyone who lacks one, or stands in a wall, goes to the start. */
export function settleExplorers(state: RoomState): void {
  const { puzzle } = mazeInPlay(state)
  const walkers = new Set(state.seats.filter((seat) => hasExplorer(state, seat)).map(({ id }) => id))
  for (const [seat, { position }] of state.explorers) {
    if (!walkers.has(seat) || !puzzle.canEnter(position)) state.explorers.delete(seat)
  }
  const round = liveRound(state)
  // In fog a missing explorer is out of sight, not new.
  if (round?.masked) return
  for (const seat of walkers) {
    if (state.explorers.has(seat)) continue
    const start = round ? rulesOf(round).startOf(puzzle, round.racers.indexOf(seat)) : puzzle.getExplorerPosition()
    if (start) state.explorers.set(seat, new Explorer(start))
  }
}

export function restartExplorers(state: RoomState): void {
  state.explorers.clear()
  settleExplorers(state)
}
