import type { VersionKind } from '@mazemates/protocol/building/version'
import { LIMITS } from '@mazemates/protocol/limits'
import { saving } from '../refused.ts'
import { packedMaze } from '../room/packed-maze.ts'
import type { Room } from '../room/room.ts'
import { hashOf } from '../secrets.ts'
import { thumbnailOf } from './thumbnail.ts'

export const KEEP_EVERY_MS = 5 * 60_000

const KEPT: Record<VersionKind, number> = {
  named: LIMITS.namedVersions,
  drawn: LIMITS.drawnVersions,
  generated: LIMITS.generatedVersions,
}

/** Puts the built maze into the room's history. */
export class History {
  private readonly room: Room
  private keptAt = Number.NEGATIVE_INFINITY

  constructor(room: Room) {
    this.room = room
  }

  keepNamed(name: string): Promise<void> {
    return this.keep('named', name)
  }

  /** Before something replaces the maze. */
  async keepAutomatic(label: string): Promise<void> {
    const { built } = this.room.state
    if (!packedMaze(built).grid.some(Boolean)) return
    await this.keep(built.version === 0 && built.origin === 'randomize' ? 'generated' : 'drawn', label)
  }

  /** Before an edit, every few minutes. */
  async keepIfDue(label: string): Promise<void> {
    if (this.room.services.clock.now() - this.keptAt >= KEEP_EVERY_MS) await this.keepAutomatic(label)
  }

  private async keep(kind: VersionKind, label: string): Promise<void> {
    const { lease, state, services } = this.room
    const maze = packedMaze(state.built)
    const { width, height, grid, start, goal } = maze
    // From the content, so that going back and forth between two mazes keeps only two versions.
    const id = hashOf(JSON.stringify([width, height, hashOf(grid), start, goal, kind === 'named' && label])).slice(
      0,
      20,
    )
    // Always later than the last, which keeps their order even within a millisecond.
    const savedAt = Math.max(services.clock.now(), this.keptAt + 1)
    const version = { id, kind, label, savedAt, width, height, thumbnail: thumbnailOf(state.built.puzzle.maze) }
    await saving(lease.versions.save(version, maze, KEPT[kind]))
    this.keptAt = savedAt
  }
}
