import { LARGEST_LINKED } from '@mazemates/model/formats/link/maze-link'
import { refuse } from '@mazemates/protocol/answer'
import type { Purpose } from '@mazemates/protocol/http'
import { LIMITS } from '@mazemates/protocol/limits'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { Refused, saving } from '../errors.ts'
import { newCode, newKeys, newRoomId } from '../secrets.ts'
import type { DiskBudget } from '../store/disk-budget.ts'
import type { NewRoom } from '../store/rows.ts'
import type { StoredLesson } from '../store/stored-lessons.ts'
import { firstMaze } from './first-maze.ts'
import { firstCheckpoint } from './journal.ts'
import type { Services } from './services.ts'

const TOO_MANY_ROOMS = refuse('too-fast', 'Too many rooms were made from this address. Try again within the hour.')
const TOO_MANY_COPIES = refuse('too-fast', 'You have made too many copies of this room. Try again within the hour.')

interface Copy {
  readonly maze: PackedPuzzle
  readonly title: string
  readonly isTitleFromFile: boolean
  readonly lessons: readonly StoredLesson[]
  /** The room and the seat that it is copied from. */
  readonly by: string
}

/** Makes new rooms, within the limits for each seat, for each address and for the whole store. */
export class RoomMaker {
  private readonly creations = new RateLimiterMemory({ points: LIMITS.roomsPerAddressPerHour, duration: 3600 })
  private readonly copies = new RateLimiterMemory({ points: LIMITS.copiesPerSeatPerHour, duration: 3600 })

  constructor(
    private readonly services: Services,
    private readonly roomsStored: number,
    private readonly disk: DiskBudget,
  ) {}

  async create(address: string, purpose?: Purpose): Promise<NewRoom> {
    await this.admit(address)
    return this.save(address, firstCheckpoint(firstMaze(this.services.newSeed(), purpose), 'randomize', ''))
  }

  /** A room that opens on the maze and the title of a maze link. */
  async createFromLink(address: string, link: string): Promise<NewRoom> {
    await this.admit(address)
    const linked = await this.services.jobs.run('readLink', link, LARGEST_LINKED)
    if (!linked.ok) throw new Refused(linked)
    return this.save(address, firstCheckpoint(linked.maze, 'import', linked.title, linked.title !== ''))
  }

  /** A copy of a room that is not saved yet. It counts towards the limits even if it never is. */
  async draft(address: string, copy: Copy): Promise<NewRoom> {
    await this.copies.consume(copy.by).catch(() => Promise.reject(new Refused(TOO_MANY_COPIES)))
    await this.admit(address)
    return this.newRoom(firstCheckpoint(copy.maze, 'import', copy.title, copy.isTitleFromFile, copy.lessons))
  }

  async freeCode(): Promise<string> {
    let code = newCode()
    while (await saving(this.services.store.findByCode(code))) code = newCode()
    return code
  }

  logCreated({ id }: NewRoom): void {
    this.services.log.info({ room: id }, 'room created')
  }

  private async admit(address: string): Promise<void> {
    await this.creations.consume(address).catch(() => Promise.reject(new Refused(TOO_MANY_ROOMS)))
    if (this.services.store.roomCount >= this.roomsStored) {
      throw new Refused(refuse('too-many', 'This server keeps as many rooms as it may, so no new one can be made.'))
    }
  }

  private async newRoom(checkpoint: NewRoom['checkpoint']): Promise<NewRoom> {
    const access = { code: await this.freeCode(), keys: newKeys() }
    return { id: newRoomId(), access, checkpoint }
  }

  private async save(address: string, checkpoint: NewRoom['checkpoint']): Promise<NewRoom> {
    const room = await this.newRoom(checkpoint)
    await saving(this.services.store.create(room, (growth) => this.disk.charge(address, growth)))
    this.logCreated(room)
    return room
  }
}
