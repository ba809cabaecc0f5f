import type { ComponentChildren, ComponentProps } from 'preact'
import type { BoardView } from '../board/board-view.tsx'
import type { Layout } from '../room/layout.tsx'

/** What one phase of a round shows: the lobby, the live race or the results. */
export interface Screen extends Omit<ComponentProps<typeof Layout>, 'stage'> {
  readonly scene: ComponentProps<typeof BoardView>
  /** Laid over the board. */
  readonly overlay: ComponentChildren
}
