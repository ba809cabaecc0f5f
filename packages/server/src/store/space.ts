import { DISK_FULL, isDiskFull, Refused } from '../errors.ts'
import type { Disk } from './database.ts'

/** The reserve may be filled again between its release and the write, so one retry is not always enough. */
const RETRIES = 2

/** Notices that the disk is full, keeps what space is left for the writes that matter most, and notices when it is not. */
export class Space {
  isFull = false
  private shouldShrink = true

  constructor(
    private readonly disk: Disk,
    /** Writes something large and deletes it again. */
    private readonly probe: () => Promise<void>,
  ) {}

  requireSome(): void {
    if (this.isFull) throw new Refused(DISK_FULL)
  }

  /** Runs an ordinary write. After one has met a full disk, none is tried until there is space again. */
  async use<T>(write: () => Promise<T>): Promise<T> {
    this.requireSome()
    try {
      return await write()
    } catch (error) {
      if (isDiskFull(error)) this.isFull = true
      throw error
    }
  }

  /** Runs a small write that must work on a full disk too, such as opening or deleting a room. */
  async useReserve<T>(write: () => Promise<T>, retries = RETRIES): Promise<T> {
    try {
      return await write()
    } catch (error) {
      if (!isDiskFull(error)) throw error
      this.isFull = true
      if (retries === 0) throw error
      await this.disk.releaseReserve()
      return this.useReserve(write, retries - 1)
    }
  }

  shrinkSoon(): void {
    this.shouldShrink = true
  }

  /** Gives back the space of what was deleted, and brings `isFull` up to date. */
  async tend(): Promise<void> {
    try {
      if (this.shouldShrink) {
        this.shouldShrink = false
        await this.useReserve(() => this.disk.shrink())
      }
      if (!this.disk.fillReserve()) this.isFull = true
      else if (this.isFull) await this.probe().then(() => (this.isFull = false))
    } catch (error) {
      if (!isDiskFull(error)) throw error
    }
  }
}
