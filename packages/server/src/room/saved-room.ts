import { applyEvent, isSaved, type RoomEvent } from '@mazemates/protocol/events'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Seat } from '@mazemates/protocol/people/seat'
import { DEFAULT_RACE_SETUP, type RaceSetup } from '@mazemates/protocol/race/state'
import { type PackedState, unpackState } from '@mazemates/protocol/snapshot'
import { DEFAULT_SETTINGS, type MazeOrigin, type RoomState } from '@mazemates/protocol/state'
import { NO_WATCH } from '@mazemates/protocol/watch/state'
import { applyEntry, emptyLedger, type Ledger, type LedgerEntry, noteEvent } from './ledger.ts'
import { packedMaze } from './packed-maze.ts'
import type { Receipt } from './receipts.ts'

/** The stored format. Released rooms must keep opening, so a change here needs a new number and a way up from each. */
const FORMAT = 1

export interface Checkpoint extends Pick<PackedState, 'title' | 'settings' | 'seats' | 'built'> {
  readonly format: number
  readonly raceSetup: RaceSetup
  readonly roundsPlayed: number
  readonly ledger: Omit<Ledger, 'receipts'> & { readonly receipts: [string, readonly Receipt[]][] }
}

export interface SavedChange {
  readonly events: readonly RoomEvent[]
  readonly entries: readonly LedgerEntry[]
}

export interface RoomData {
  readonly state: RoomState
  readonly ledger: Ledger
}

export function firstCheckpoint(maze: PackedPuzzle, origin: MazeOrigin, title: string): Checkpoint {
  return {
    format: FORMAT,
    title,
    settings: DEFAULT_SETTINGS,
    seats: [],
    built: { id: 1, version: 0, origin, maze },
    raceSetup: DEFAULT_RACE_SETUP,
    roundsPlayed: 0,
    ledger: { ...emptyLedger(), receipts: [] },
  }
}

export function toCheckpoint({ state: { title, settings, seats, built, race }, ledger }: RoomData): Checkpoint {
  return {
    format: FORMAT,
    title,
    settings,
    seats,
    built: { id: built.id, version: built.version, origin: built.origin, maze: packedMaze(built) },
    raceSetup: race.setup,
    roundsPlayed: race.roundsPlayed,
    ledger: { ...ledger, receipts: [...ledger.receipts] },
  }
}

export function restoreRoom(checkpoint: Checkpoint, changes: readonly SavedChange[]): RoomData {
  const { format, raceSetup, roundsPlayed, ledger: savedLedger, ...shown } = checkpoint
  if (format !== FORMAT) throw new Error(`The room is stored in format ${format}, which this release cannot read.`)
  const race = { setup: raceSetup, roundsPlayed, ready: [], round: null }
  const state = unpackState({ ...shown, race, explorers: [], watch: NO_WATCH })
  const ledger = { ...savedLedger, receipts: new Map(savedLedger.receipts) }

  for (const { events, entries } of changes) {
    for (const entry of entries) applyEntry(ledger, entry)
    for (const event of events) {
      if (!isSaved(event)) throw new Error(`This release saves no event "${event.type}".`)
      applyEvent(state, event)
      noteEvent(ledger, event)
    }
  }
  // Nobody is connected to a room that is only now being loaded.
  state.seats = state.seats.map((seat): Seat => ({ ...seat, presence: seat.bot ? 'here' : 'gone' }))
  state.explorers.clear()
  return { state, ledger }
}
