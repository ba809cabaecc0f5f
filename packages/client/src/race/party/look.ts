import type { Position } from '@mazemates/model/position'
import type { Seen, Standing } from '@mazemates/model/rounds/round-kind'
import type { Round } from '@mazemates/protocol/race/state'
import type { ComponentChildren, ComponentType } from 'preact'
import type { Board } from '../../board/board.ts'
import type { BoardColor, BoardExplorer, BurstKind, Scene } from '../../board/scene.ts'
import type { WorldName } from '../../board/worlds.ts'
import type { play } from '../../ui/sounds.ts'

/** A live round as one page sees it. The viewer's own position has their unconfirmed steps applied. */
export interface View<Progress = unknown, Item = unknown> extends Seen<Progress, Item> {
  /** The viewer's seat while they are running. Null for a watcher, a finisher and the big screen. */
  readonly runner: number | null
  /** By cell, the last time at which the viewer stood there. */
  readonly stoodAt: ReadonlyMap<number, number>
  colorOf(seat: number): BoardColor
  nameOf(seat: number): string
}

/** How something that has just happened is shown, heard and told to a screen reader. */
export interface Cue {
  readonly burst?: { readonly cell: Position; readonly kind: BurstKind; readonly text?: string }
  readonly sound?: Parameters<typeof play>[0]
  readonly words?: string
}

/** What a kind of round shows during its `preparing` phase. */
export interface Preparing {
  /** These parts replace the round's own, such as `input`, `trails`, `cursors`, `spotlight` and `things`. */
  readonly scene?: Partial<Scene>
  readonly headline?: string
  /** They take the place of the pad. */
  readonly controls?: ComponentChildren
  /** Laid over the board. */
  readonly overlay?: ComponentChildren
}

/** How one kind of round looks and sounds. Its rules are the `RoundKind` of the same name. */
export interface RoundLook<Progress = unknown, Item = unknown> {
  readonly world: WorldName
  /** The moving picture on its card. */
  readonly Picture: ComponentType
  /** Its racers cannot see the way. So no page shows a rank by distance, and nothing covers the countdown's look. */
  readonly hidesWay?: boolean

  /** The line under the round's name. Without one, it is the rule. */
  headline?(view: View<Progress, Item>): string | null
  scene?(view: View<Progress, Item>): Partial<Pick<Scene, 'things' | 'darkness' | 'goal'>>
  /** What differs from a plain animal with a name and a tail. Null hides it. */
  figure?(view: View<Progress, Item>, id: number): Partial<BoardExplorer> | null
  /** HTML that is laid over the board, placed with `OnCell`. */
  decor?(view: View<Progress, Item>): ComponentChildren
  /** How many of the round's marks a racer has reached. It orders those who get no rank. */
  marksOf?(view: View<Progress, Item>, seat: number): number
  /** What the standings show for a racer who has not finished. Racers see it too, so it must not tell a distance. */
  tally?(view: View<Progress, Item>, standing: Standing): ComponentChildren
  /** What the results show for a racer with a score. */
  describeScore?(score: number): string
  /** What has happened between two views, which are at most a tenth of a second apart. */
  cues?(before: View<Progress, Item>, now: View<Progress, Item>): Cue[]

  /** A hook, called in every phase of a live round. It returns null once the preparing is over. */
  usePreparing?(round: Round, board: Board | null): Preparing | null
  /** Its own section of a finished round's result. */
  readonly Results?: ComponentType<{ round: Round }>
}
