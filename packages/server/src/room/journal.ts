import { applyEvent, type RoomEvent } from '@mazemates/protocol/events'
import { NO_MATCH } from '@mazemates/protocol/match/state'
import { type PackedPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { DEFAULT_RACE_SETUP } from '@mazemates/protocol/race/state'
import { DEFAULT_SETTINGS, type MazeOrigin, type RoomState } from '@mazemates/protocol/state'
import { NO_WATCH } from '@mazemates/protocol/watch/state'
import { DAMAGED, Refused } from '../errors.ts'
import type { Approve, Attachments, Lease } from '../store/lease.ts'
import type { LogRow } from '../store/rows.ts'
import type { StoredLesson } from '../store/stored-lessons.ts'
import {
  decodeAs,
  encodeAs,
  FORMAT,
  STORED_EVENT_TYPES,
  type StoredEntry,
  type StoredEvent,
  storedChange,
  storedCheckpoint,
} from '../store/stored-types.ts'
import { packedMaze } from './packed-maze.ts'
import { applyEntry, type Records, recordEvent } from './records.ts'

const MIN_BYTES_BETWEEN_CHECKPOINTS = 64_000

interface RoomData {
  readonly state: RoomState
  readonly records: Records
}

export interface StoredChange {
  readonly events: readonly StoredEvent[]
  readonly entries: readonly StoredEntry[]
}

export function isStored(event: RoomEvent): event is Extract<RoomEvent, { type: StoredEvent['type'] }> {
  return STORED_EVENT_TYPES.has(event.type)
}

export function firstCheckpoint(
  maze: PackedPuzzle,
  origin: MazeOrigin,
  title: string,
  isTitleFromFile: boolean = false,
  lessons: readonly StoredLesson[] = [],
): Uint8Array {
  return encodeAs(storedCheckpoint, {
    format: FORMAT,
    title,
    settings: DEFAULT_SETTINGS,
    seats: [],
    built: { id: 1, version: 0, origin, maze },
    raceSetup: DEFAULT_RACE_SETUP,
    roundsPlayed: 0,
    ledger: {
      admissions: [],
      lastSeat: -1,
      barred: [],
      receipts: [],
      rounds: [],
      questions: [],
      isTitleFromFile,
      lessons,
    },
  })
}

function encodeCheckpoint({ state: { built, race, ...state }, records }: RoomData): Uint8Array {
  return encodeAs(storedCheckpoint, {
    ...state,
    format: FORMAT,
    built: { ...built, maze: packedMaze(built) },
    raceSetup: race.setup,
    roundsPlayed: race.roundsPlayed,
    ledger: { ...records, receipts: [...records.receipts] },
  })
}

function decodeCheckpoint(data: Uint8Array): RoomData {
  const { title, settings, seats, built, raceSetup, roundsPlayed, match, exercises, slide, ledger } = decodeAs(
    storedCheckpoint,
    data,
  )
  const state: RoomState = {
    title,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    seats: seats.map((seat) => ({ ...seat, presence: 'gone' })),
    built: { id: built.id, version: built.version, origin: built.origin, puzzle: unpackPuzzle(built.maze) },
    explorers: new Map(),
    race: { setup: { ...DEFAULT_RACE_SETUP, ...raceSetup }, roundsPlayed, lastStartedAt: 0, ready: [], round: null },
    match: { ...NO_MATCH, ...match },
    watch: NO_WATCH,
    slide,
    exercises,
  }
  return { state, records: { ...ledger, receipts: new Map(ledger.receipts) } }
}

function replay({ state, records }: RoomData, data: Uint8Array): void {
  const { events, entries } = decodeAs(storedChange, data)
  for (const entry of entries) applyEntry(records, entry)
  for (const stored of events) {
    const event: RoomEvent =
      stored.type === 'seat-added' ? { ...stored, seat: { ...stored.seat, presence: 'gone' } } : stored
    applyEvent(state, event)
    recordEvent(records, event)
  }
}

/** Rebuilds a room from its log. Nobody is connected to it yet, so only its bots are present. */
export function readLog([checkpoint, ...changes]: readonly LogRow[]): RoomData {
  try {
    const room = decodeCheckpoint(checkpoint.data)
    for (const { data } of changes) replay(room, data)
    room.state.seats = room.state.seats.map((seat) => (seat.bot ? { ...seat, presence: 'here' } : seat))
    room.state.race = { ...room.state.race, lastStartedAt: room.records.rounds.at(-1)?.startsAt ?? 0 }
    return room
  } catch (cause) {
    throw new Refused(DAMAGED, cause)
  }
}

/** Writes one room's log. A checkpoint is due when the changes outweigh it, so a stroke costs the same in any maze. */
export class Journal {
  /** Whether the room holds something that could not be saved. No change may follow until a checkpoint has caught up. */
  isBehind = false
  private seq: number
  private checkpointBytes: number
  private changeBytes: number

  constructor(
    private readonly lease: Lease,
    [checkpoint, ...changes]: readonly LogRow[],
  ) {
    this.seq = (changes.at(-1) ?? checkpoint).seq
    this.checkpointBytes = checkpoint.data.length
    this.changeBytes = changes.reduce((sum, { data }) => sum + data.length, 0)
  }

  get checkpointDue(): boolean {
    return this.changeBytes > Math.max(MIN_BYTES_BETWEEN_CHECKPOINTS, this.checkpointBytes)
  }

  async append(change: StoredChange, beside?: Attachments, approve?: Approve): Promise<void> {
    const data = encodeAs(storedChange, change)
    await this.lease.append({ seq: this.seq + 1, data }, beside, approve)
    this.seq++
    this.changeBytes += data.length
  }

  async checkpoint(room: RoomData): Promise<void> {
    const data = encodeCheckpoint(room)
    await this.lease.checkpoint({ seq: this.seq, data })
    this.checkpointBytes = data.length
    this.changeBytes = 0
    this.isBehind = false
  }
}
