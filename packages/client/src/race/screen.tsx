import type { ComponentChildren, ComponentProps, JSX } from 'preact'
import type { BoardView } from '../board/board-view.tsx'
import type { Layout } from '../room/layout.tsx'

/** What one phase of a round shows: the lobby, the live race or the results. */
export interface Screen extends Omit<ComponentProps<typeof Layout>, 'stage'> {
  readonly scene: ComponentProps<typeof BoardView>
  /** Laid over the board. */
  readonly overlay: ComponentChildren
}

interface CardProps {
  /** A short line shown above the title. */
  kicker: string
  title: string
  children: ComponentChildren
}

/** The lobby's and the results' overlay: a card in the middle of the stage, with the maze dimmed behind it. */
export function Card({ kicker, title, children }: CardProps): JSX.Element {
  return (
    <div class="race-veil">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control to focus */}
      <section class="race-card" aria-label={kicker} tabIndex={0}>
        <header>
          <p class="race-kicker">{kicker}</p>
          <h2>{title}</h2>
        </header>
        {children}
      </section>
    </div>
  )
}
