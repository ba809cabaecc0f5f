import type { Version, VersionKind } from '@mazemates/protocol/building/version'
import { LIMITS } from '@mazemates/protocol/limits'
import { bytesOfPacked, type PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { findSeat } from '@mazemates/protocol/state'
import { Refused, saving } from '../errors.ts'
import type { Change, RoomFacts } from '../room/command.ts'
import { packAhead } from '../room/packed-maze.ts'
import { hashOf } from '../secrets.ts'
import {
  type BriefVersion,
  DAMAGED_VERSION,
  type NewVersion,
  type StoredVersion,
  type VersionStore,
} from '../store/version-store.ts'
import { thumbnailOf } from './thumbnail.ts'

export const KEEP_EVERY_MS = 5 * 60_000

/** Twenty of the biggest mazes fit, unless they have terrain. */
const MOST_COPIED_BYTES = 12_000_000

const KEPT: Record<VersionKind, number> = {
  named: LIMITS.namedVersions,
  drawn: LIMITS.drawnVersions,
  generated: LIMITS.generatedVersions,
  unsent: LIMITS.unsentVersions,
}

/** Labels are stored with this in place of a name, so that a rename or a removal holds in History too. */
export const SOMEONE = 'someone'

/** A maze that is to go into the history. */
export type MazeToKeep = Omit<NewVersion, 'id' | 'savedAt' | 'width' | 'height'>

/** The id comes from the content, so that going back and forth between two mazes keeps only two versions. */
export function idOf({ kind, label, by, maze }: MazeToKeep): string {
  const { width, height, grid, start, goal } = maze
  const layers = Object.entries(maze.layers ?? {}).map(([layer, runs]) => [layer, hashOf(runs)])
  const owner = kind === 'unsent' ? by : kind === 'named' && label
  const field = maze.open ? ['open'] : []
  return hashOf(JSON.stringify([width, height, hashOf(grid), start, goal, owner, ...layers, ...field])).slice(0, 20)
}

/** The ids of the versions that are past a limit. They come newest first. */
function surplusOf(versions: readonly BriefVersion[]): string[] {
  const isSurplus = (version: BriefVersion, place: number): boolean => {
    const newer = versions.slice(0, place).filter(({ kind }) => kind === version.kind)
    const ofSeat = version.kind === 'unsent' ? newer.filter(({ by }) => by === version.by) : []
    return newer.length >= KEPT[version.kind] || ofSeat.length >= LIMITS.unsentVersionsPerSeat
  }
  return versions.filter(isSurplus).map(({ id }) => id)
}

/** A room's versions. It says what to save and to delete, and the command that it is asked for does that in its one write. */
export class History {
  private keptAt = Number.NEGATIVE_INFINITY

  constructor(
    private readonly room: Pick<RoomFacts, 'state' | 'records' | 'clock' | 'jobs'>,
    private readonly versions: Pick<VersionStore, 'list' | 'listBriefly' | 'load'>,
  ) {}

  /** While people draw, a version is kept every few minutes. */
  get isDue(): boolean {
    return this.room.clock.now() - this.keptAt >= KEEP_EVERY_MS
  }

  /** The title of the file that the built maze came from, if the room shows one. */
  get fileTitle(): string {
    return this.room.records.isTitleFromFile ? this.room.state.title : ''
  }

  /** Newest first. */
  async list(): Promise<Version[]> {
    const versions = await saving(this.versions.list())
    return versions.map(({ title, ...version }) => {
      const label = this.labelOf(version)
      return { ...version, label: title && version.kind !== 'named' ? `${title} · ${label}` : label }
    })
  }

  async load(id: string): Promise<{ maze: PackedPuzzle; title: string } | null> {
    const maze = await saving(this.versions.load(id))
    const versions = await saving(this.versions.list())
    return maze && { maze, title: versions.find((version) => version.id === id)?.title ?? '' }
  }

  /** The named versions for a copy of the room: the newest that fit, without any that is damaged. */
  async forCopy(): Promise<{ copied: NewVersion[]; leftOut: number }> {
    const named = (await saving(this.versions.list())).filter(({ kind }) => kind === 'named')
    const copied: NewVersion[] = []
    let bytes = 0
    // The copy has seats of its own, so `by` would point to someone else.
    for (const { by: _, ...version } of named) {
      const maze = await saving(this.versions.load(version.id)).catch((error) => {
        if (!(error instanceof Refused && error.refusal === DAMAGED_VERSION)) throw error
      })
      // A version whose summary is damaged is listed with a size that is not its own.
      if (maze?.width !== version.width || maze.height !== version.height) continue
      bytes += bytesOfPacked(maze)
      if (bytes > MOST_COPIED_BYTES) break
      copied.push({ ...version, maze })
    }
    return { copied, leftOut: named.length - copied.length }
  }

  /** The built maze as it is now. Without a kind, it is an automatic version. */
  async built(label: string, by: number, kind?: 'named'): Promise<MazeToKeep> {
    const { built } = this.room.state
    const automatic = built.version === 0 && built.origin === 'randomize' ? 'generated' : 'drawn'
    return {
      kind: kind ?? automatic,
      label,
      by,
      title: this.fileTitle,
      maze: await packAhead(built, this.room.jobs),
      thumbnail: thumbnailOf(built.puzzle.maze),
    }
  }

  /** The part of a change that saves these, oldest first. A maze that is all wall is saved only if it has a name. */
  async keep(...mazes: readonly MazeToKeep[]): Promise<Pick<Change, 'attachments' | 'afterwards'>> {
    const worthKeeping = mazes.filter(
      ({ kind, maze }) => kind === 'named' || kind === 'unsent' || maze.grid.some(Boolean),
    )
    if (worthKeeping.length === 0) return {}
    const stored = await saving(this.versions.listBriefly())
    // Each version is dated after the last, which keeps their order even if the clock stands still or goes back.
    let savedAt = Math.max(this.room.clock.now() - 1, stored[0]?.savedAt ?? 0)
    const byId = new Map<string, NewVersion>()
    for (const kept of worthKeeping) {
      const id = idOf(kept)
      const kind = stored.find((version) => version.id === id)?.kind ?? kept.kind
      byId.set(id, { ...kept, id, kind, savedAt: ++savedAt, width: kept.maze.width, height: kept.maze.height })
    }
    const newVersions = [...byId.values()].reverse()
    const deletedVersions = surplusOf([...newVersions, ...stored.filter(({ id }) => !byId.has(id))])
    const afterwards = (): void => {
      this.keptAt = this.room.clock.now()
    }
    return { attachments: { newVersions, deletedVersions }, afterwards }
  }

  private labelOf({ kind, label, by }: Pick<StoredVersion, 'kind' | 'label' | 'by'>): string {
    const { state, records } = this.room
    if (kind === 'named') return label
    if (by !== undefined) return label.replace(SOMEONE, () => findSeat(state, by)?.name ?? SOMEONE)
    // Release 1.0.0 wrote the name into the label.
    return records.renamings.reduce(
      (text, { from, to }) => text.replace(`Before ${from} `, () => `Before ${to} `),
      label,
    )
  }
}
