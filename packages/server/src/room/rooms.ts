import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { buildJobs } from '../build/jobs.ts'
import { LoadMeter } from '../moves/load-meter.ts'
import { Refused, saving } from '../refused.ts'
import { newCode, newKey, newRoomId } from '../secrets.ts'
import type { Access } from '../store/store.ts'
import { encodeSaved } from './journal.ts'
import { Room } from './room.ts'
import { firstCheckpoint } from './saved-room.ts'
import type { Services } from './services.ts'

const FIRST_MAZE = { width: 20, height: 20, generator: 'perfect' } as const
/** Long enough that a reload keeps the explorers, the undo steps and a playback. */
const UNLOAD_AFTER_MS = 5 * 60_000

/** The rooms that this server holds in memory. It makes them, loads them when asked for, and drops empty ones. */
export class Rooms {
  readonly services: Services
  readonly load: LoadMeter
  private readonly held = new Map<string, Promise<Room | null>>()
  private readonly unloadTimers = new WeakMap<Room, () => void>()
  private readonly creations = new RateLimiterMemory({ points: LIMITS.roomsPerAddressPerHour, duration: 3600 })

  constructor(services: Services) {
    this.services = services
    this.load = new LoadMeter(services.clock)
  }

  get heldIds(): string[] {
    return [...this.held.keys()]
  }

  async create(address: string, copy?: { maze: PackedPuzzle; title: string }): Promise<{ id: string; access: Access }> {
    await this.creations.consume(address).catch(() => {
      throw new Refused(refuse('too-fast', 'Too many rooms were made from this address. Try again within the hour.'))
    })
    const { store, clock, newSeed } = this.services
    const id = newRoomId()
    const access = { code: await this.freeCode(), keys: { host: newKey(), play: newKey(), watch: newKey() } }
    const checkpoint = copy
      ? firstCheckpoint(copy.maze, 'import', copy.title)
      : firstCheckpoint(buildJobs.randomize({ ...FIRST_MAZE, seed: newSeed() }), 'randomize', '')
    await saving(store.create(id, access, encodeSaved(checkpoint), clock.now()))
    return { id, access }
  }

  async freeCode(): Promise<string> {
    let code = newCode()
    while (await saving(this.services.store.findByCode(code))) code = newCode()
    return code
  }

  /** Null if there is no such room. */
  open(id: string): Promise<Room | null> {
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
    this.held.delete(room.id)
    await room.close(reason)
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.held.values()].map(async (opening) => (await opening)?.close()))
    this.held.clear()
  }

  private async loadRoom(id: string): Promise<Room | null> {
    let room: Room | null = null
    try {
      const stored = await saving(this.services.store.load(id, this.services.clock.now()))
      room = stored && new Room(this, id, stored)
      if (room) this.unloadWhenIdle(room)
      return room
    } finally {
      if (!room) this.held.delete(id)
    }
  }
}
