import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { buildJobs } from '../building/jobs.ts'
import { LoadMeter } from '../moves/load-meter.ts'
import { NOT_SAVED, Refused, saving } from '../refused.ts'
import { newCode, newKey, newRoomId } from '../secrets.ts'
import { isCorrupt } from '../store/database.ts'
import { encode } from '../store/encode.ts'
import type { NewRoom } from '../store/store.ts'
import { DAMAGED } from './journal.ts'
import { Room } from './room.ts'
import { firstCheckpoint } from './saved-room.ts'
import type { Services } from './services.ts'

const FIRST_MAZE = { width: 20, height: 20, generator: 'perfect' } as const
/** Long enough that a reload keeps the explorers, the undo steps and a playback. */
const UNLOAD_AFTER_MS = 5 * 60_000

export interface Capacity {
  readonly roomsHeld?: number
  readonly roomsStored?: number
}

/** The rooms that this server holds in memory. It makes them, loads them when asked for, and drops empty ones. */
export class Rooms {
  readonly services: Services
  readonly load: LoadMeter
  private readonly held = new Map<string, Promise<Room | null>>()
  private readonly loaded = new Set<Room>()
  private readonly unloadTimers = new WeakMap<Room, () => void>()
  private readonly creations = new RateLimiterMemory({ points: LIMITS.roomsPerAddressPerHour, duration: 3600 })
  private readonly capacity: Required<Capacity>
  private closing = false

  constructor(services: Services, { roomsHeld = LIMITS.roomsHeld, roomsStored = LIMITS.roomsStored }: Capacity = {}) {
    this.capacity = { roomsHeld, roomsStored }
    this.services = services
    this.load = new LoadMeter(services.clock)
  }

  get heldIds(): string[] {
    return [...this.held.keys()]
  }

  /** Those that have finished loading. */
  get all(): Room[] {
    return [...this.loaded]
  }

  async create(address: string): Promise<NewRoom> {
    const room = await this.draft(address)
    await saving(this.services.store.create(room))
    this.services.log.info({ room: room.id }, 'room created')
    return room
  }

  /** A room that is within the limits, and not saved yet. */
  async draft(address: string, copy?: { maze: PackedPuzzle; title: string }): Promise<NewRoom> {
    await this.creations.consume(address).catch(() => {
      throw new Refused(refuse('too-fast', 'Too many rooms were made from this address. Try again within the hour.'))
    })
    const { store, clock, newSeed } = this.services
    if (store.roomCount >= this.capacity.roomsStored) {
      throw new Refused(refuse('too-many', 'This server keeps as many rooms as it may, so no new one can be made.'))
    }
    const access = { code: await this.freeCode(), keys: { host: newKey(), play: newKey(), watch: newKey() } }
    const checkpoint = copy
      ? firstCheckpoint(copy.maze, 'import', copy.title)
      : firstCheckpoint(buildJobs.randomize({ ...FIRST_MAZE, seed: newSeed() }), 'randomize', '')
    return { id: newRoomId(), access, checkpoint: encode(checkpoint), createdAt: clock.now() }
  }

  async freeCode(): Promise<string> {
    let code = newCode()
    while (await saving(this.services.store.findByCode(code))) code = newCode()
    return code
  }

  /** Null if there is no such room. */
  open(id: string): Promise<Room | null> {
    if (this.closing) return Promise.reject(new Refused(refuse('busy', 'The server is stopping.')))
    if (!this.held.has(id) && !this.makeSpace()) {
      return Promise.reject(
        new Refused(refuse('too-many', 'The server has too many rooms open. Try again in a while.')),
      )
    }
    const opening = this.held.get(id) ?? this.loadRoom(id)
    this.held.set(id, opening)
    return opening
  }

  /** Starts the wait after which the room leaves memory, if it is still empty by then. */
  unloadWhenIdle(room: Room): void {
    this.unloadTimers.get(room)?.()
    const cancel = room.after(UNLOAD_AFTER_MS, () => {
      if (room.isIdle) void this.unload(room)
      else if (room.audience.size === 0) this.unloadWhenIdle(room)
    })
    this.unloadTimers.set(room, cancel)
  }

  async unload(room: Room, reason?: Refusal): Promise<void> {
    // By a second call the id may stand for the room loaded afresh.
    if (!this.loaded.delete(room)) return
    this.held.delete(room.id)
    this.services.log.debug({ room: room.id }, 'room unloaded')
    await room.close(reason)
  }

  async close(): Promise<void> {
    this.closing = true
    await Promise.allSettled([...this.held.values()].map(async (opening) => (await opening)?.close()))
    this.held.clear()
    this.loaded.clear()
  }

  private makeSpace(): boolean {
    if (this.held.size < this.capacity.roomsHeld) return true
    const idle = this.all.find((room) => room.isIdle)
    if (idle) void this.unload(idle)
    return idle !== undefined
  }

  private async loadRoom(id: string): Promise<Room | null> {
    const { store, clock } = this.services
    let room: Room | null = null
    try {
      const stored = await store.claim(id, clock.now()).catch((error) => {
        throw error instanceof Refused ? error : new Refused(isCorrupt(error) ? DAMAGED : NOT_SAVED, error)
      })
      room = stored && new Room(this, id, stored)
      if (room) this.hold(room)
      return room
    } finally {
      if (!room) this.held.delete(id)
    }
  }

  private hold(room: Room): void {
    const { log } = this.services
    this.loaded.add(room)
    this.unloadWhenIdle(room)
    room.lease.onEnd = (): void => {
      if (this.loaded.has(room)) log.info({ room: room.id }, 'room given up')
      void this.unload(room)
    }
    log.debug({ room: room.id }, 'room loaded')
  }
}
