import type { ComponentChildren, JSX } from 'preact'

interface CardProps {
  /** A few words over the title. */
  kicker: string
  title: string
  children: ComponentChildren
}

/** Stands in the middle of the stage, and veils the maze behind it. */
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
