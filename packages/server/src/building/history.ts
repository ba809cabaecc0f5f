import type { VersionKind } from '@mazemates/protocol/building/version'
import type { Clock } from '@mazemates/protocol/clock'
import { LIMITS } from '@mazemates/protocol/limits'
import type { RoomState } from '@mazemates/protocol/state'
import type { Change } from '../room/command.ts'
import { packedMaze } from '../room/packed-maze.ts'
import { hashOf } from '../secrets.ts'
import type { VersionStore } from '../store/version-store.ts'
import { thumbnailOf } from './thumbnail.ts'

export const KEEP_EVERY_MS = 5 * 60_000

const KEPT: Record<VersionKind, number> = {
  named: LIMITS.namedVersions,
  drawn: LIMITS.drawnVersions,
  generated: LIMITS.generatedVersions,
}

/** The part of a change that puts the built maze into the history. It is empty if there is nothing to keep. */
type Keeping = Pick<Change, 'attachments' | 'afterwards'>

/** Decides when the built maze goes into the room's history. The version is saved as part of the command's write. */
export class History {
  private keptAt = Number.NEGATIVE_INFINITY

  constructor(
    private readonly state: RoomState,
    private readonly clock: Clock,
    readonly versions: Pick<VersionStore, 'list' | 'load'>,
  ) {}

  named(name: string): Keeping {
    return this.keeping('named', name)
  }

  beforeReplacement(label: string): Keeping {
    const { built } = this.state
    if (!packedMaze(built).grid.some(Boolean)) return {}
    return this.keeping(built.version === 0 && built.origin === 'randomize' ? 'generated' : 'drawn', label)
  }

  /** While people draw, a version is kept every few minutes. */
  beforeEdit(label: string): Keeping {
    return this.clock.now() - this.keptAt >= KEEP_EVERY_MS ? this.beforeReplacement(label) : {}
  }

  private keeping(kind: VersionKind, label: string): Keeping {
    const { built } = this.state
    const maze = packedMaze(built)
    const { width, height, grid, start, goal } = maze
    const layers = Object.entries(maze.layers ?? {}).map(([layer, runs]) => [layer, hashOf(runs)])
    // The id comes from the content, so that going back and forth between two mazes keeps only two versions.
    const content = [width, height, hashOf(grid), start, goal, kind === 'named' && label, ...layers]
    const id = hashOf(JSON.stringify(content)).slice(0, 20)
    // Each version is dated after the last, which keeps their order even within a millisecond.
    const savedAt = Math.max(this.clock.now(), this.keptAt + 1)
    const thumbnail = thumbnailOf(built.puzzle.maze)
    return {
      attachments: { newVersion: { id, kind, label, savedAt, width, height, thumbnail, maze, kept: KEPT[kind] } },
      afterwards: (): void => {
        this.keptAt = savedAt
      },
    }
  }
}
