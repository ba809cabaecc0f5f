import type { Direction } from '@mazemates/model/direction'
import { Explorer } from '@mazemates/model/explorer'
import { extrasOf } from '@mazemates/model/rounds/outcome'
import type { Seen } from '@mazemates/model/rounds/round-kind'
import type { Seat } from './people/seat.ts'
import { liveRound, type Round, rulesOf, stateOf } from './race/state.ts'
import { mazeInPlay, type RoomState } from './state.ts'

export type PackedExplorer = readonly [seat: number, x: number, y: number, heading: Direction]

export function packExplorer(seat: number, { position, heading }: Explorer): PackedExplorer {
  return [seat, position.x, position.y, heading]
}

export function unpackExplorer([seat, x, y, heading]: PackedExplorer): [seat: number, explorer: Explorer] {
  return [seat, new Explorer({ x, y }, heading)]
}

/** A live round as a screen shows it at this time on the server's clock. */
export function seenAt({ explorers }: RoomState, round: Round, serverTime: number): Seen {
  const positions = new Map(round.masked ? [] : [...explorers].map(([seat, { position }]) => [seat, position]))
  return { ...stateOf(round), positions, time: Math.min(serverTime, round.endsAt) - round.startsAt }
}

function hasExplorer(state: RoomState, seat: Seat): boolean {
  if (seat.role === 'spectator') return false
  const round = liveRound(state)
  return round ? round.racers.includes(seat.id) : seat.presence !== 'gone' && !seat.bot
}

/** Removes the explorers of those who should have none. Anyone who lacks one, or stands in a wall, goes to the start. */
export function settleExplorers(state: RoomState): void {
  const { puzzle } = mazeInPlay(state)
  const round = liveRound(state)
  const seated = state.seats.filter((seat) => hasExplorer(state, seat)).map(({ id }) => id)
  const walkers = new Set([...seated, ...(round ? extrasOf(round) : [])])
  for (const [seat, { position }] of state.explorers) {
    if (!walkers.has(seat) || !puzzle.canEnter(position)) state.explorers.delete(seat)
  }
  // In fog a missing explorer is out of sight, not new.
  if (round?.masked) return
  for (const seat of walkers) {
    if (state.explorers.has(seat)) continue
    const start = round ? rulesOf(round).startOf(stateOf(round), seat) : puzzle.getExplorerPosition()
    if (start) state.explorers.set(seat, new Explorer(start))
  }
}

export function restartExplorers(state: RoomState): void {
  state.explorers.clear()
  settleExplorers(state)
}
