import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import { Refused, saving } from '../errors.ts'
import { LoadMeter } from '../moves/load-meter.ts'
import { DiskBudget } from '../store/disk-budget.ts'
import type { StoredRoom } from '../store/store.ts'
import { MB, MemoryBudget } from './memory.ts'
import { Room } from './room.ts'
import { RoomMaker } from './room-maker.ts'
import type { Services } from './services.ts'

/** Long enough that a reload keeps the explorers, the undo steps and a playback. */
const UNLOAD_AFTER_MS = 5 * 60_000

export interface Capacity {
  readonly roomsHeld?: number
  readonly roomsStored?: number
  readonly roomMemoryMb?: number
  readonly memoryMb?: number
  readonly diskMb?: number
  readonly addressDiskMb?: number
}

/** The rooms that this server holds in memory. It loads them when they are asked for, and unloads empty ones. */
export class Rooms {
  readonly maker: RoomMaker
  readonly memory: MemoryBudget
  private readonly disk: DiskBudget
  private readonly load: LoadMeter
  private readonly held = new Map<string, Promise<Room | null>>()
  private readonly loaded = new Set<Room>()
  private readonly unloadTimers = new WeakMap<Room, () => void>()
  private readonly roomsHeld: number
  private closing = false

  constructor(
    readonly services: Services,
    capacity: Capacity = {},
  ) {
    const { roomsStored = LIMITS.roomsStored, roomMemoryMb = LIMITS.roomMemoryMb } = capacity
    const { roomsHeld = LIMITS.roomsHeld, memoryMb = LIMITS.serverMemoryMb } = capacity
    const { diskMb = LIMITS.diskMb, addressDiskMb = LIMITS.diskMbPerAddressPerDay } = capacity
    this.roomsHeld = roomsHeld
    this.memory = new MemoryBudget(
      roomMemoryMb * MB,
      memoryMb * MB,
      () => this.unloadIdleRoom() || this.dropUndoSteps(),
    )
    this.disk = new DiskBudget(services, diskMb * MB, addressDiskMb * MB)
    this.maker = new RoomMaker(services, roomsStored, this.disk)
    this.load = new LoadMeter(services.clock, services.busyMs)
  }

  get heldIds(): string[] {
    return [...this.held.keys()]
  }

  /** The rooms that have finished loading. */
  get all(): Room[] {
    return [...this.loaded]
  }

  /** Null if there is no such room. */
  async open(id: string): Promise<Room | null> {
    if (this.closing) throw new Refused(refuse('busy', 'The server is stopping.'))
    if (!this.held.has(id) && this.held.size >= this.roomsHeld && !this.unloadIdleRoom()) {
      throw new Refused(refuse('too-many', 'The server has too many rooms open. Try again in a while.'))
    }
    const opening = this.held.get(id) ?? this.loadRoom(id)
    this.held.set(id, opening)
    return opening
  }

  async unload(room: Room, reason?: Refusal): Promise<void> {
    // Skip a room that is already unloaded: its id may now belong to a reloaded copy.
    if (!this.loaded.delete(room)) return
    this.held.delete(room.id)
    this.memory.note(room.id, 0)
    this.services.log.debug({ room: room.id }, 'room unloaded')
    await room.close(reason)
  }

  async close(): Promise<void> {
    this.closing = true
    await Promise.allSettled([...this.held.values()].map(async (opening) => (await opening)?.close()))
    this.held.clear()
    this.loaded.clear()
  }

  private unloadIdleRoom(): boolean {
    const idle = this.all.find((room) => room.isIdle)
    if (idle) void this.unload(idle)
    return idle !== undefined
  }

  /** A maze matters more than another room's old undo steps. Returns false if no room has any. */
  private dropUndoSteps(): boolean {
    const [heaviest] = this.all.filter(({ undoBytes }) => undoBytes > 0).sort((a, b) => b.undoBytes - a.undoBytes)
    heaviest?.halveUndoSteps()
    return heaviest !== undefined
  }

  private async loadRoom(id: string): Promise<Room | null> {
    let room: Room | null = null
    try {
      const stored = await saving(this.services.store.claim(id))
      room = stored && this.hold(id, stored)
      return room
    } finally {
      if (!room) this.held.delete(id)
    }
  }

  private hold(id: string, stored: StoredRoom): Room {
    const { log } = this.services
    const room: Room = new Room(id, stored, {
      ...this.services,
      load: this.load,
      maker: this.maker,
      memory: this.memory,
      disk: this.disk,
      onEmpty: () => this.unloadWhenIdle(room),
      onDeleted: () => void this.unload(room, refuse('deleted', 'The host deleted this room.')),
    })
    this.loaded.add(room)
    this.unloadWhenIdle(room)
    room.lease.onEnd = (): void => {
      if (this.loaded.has(room)) log.info({ room: id }, 'room given up')
      void this.unload(room)
    }
    log.debug({ room: id }, 'room loaded')
    return room
  }

  /** Starts the wait after which the room leaves memory, if it is still empty by then. */
  private unloadWhenIdle(room: Room): void {
    this.unloadTimers.get(room)?.()
    const cancel = room.scheduler.after(UNLOAD_AFTER_MS, () => {
      if (room.isIdle) void this.unload(room)
      else if (room.audience.size === 0) this.unloadWhenIdle(room)
    })
    this.unloadTimers.set(room, cancel)
  }
}
