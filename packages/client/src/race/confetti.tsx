import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import type { JSX } from 'preact'

const PIECES = 36

export function Confetti(): JSX.Element {
  return (
    <div class="race-confetti" aria-hidden>
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            '--angle': `${(piece * 360) / PIECES}deg`,
            '--reach': 0.45 + ((piece * 7) % 11) / 18,
            background: piece % 3 === 0 ? 'var(--goal)' : SEAT_COLORS[piece % 7],
          }}
        />
      ))}
    </div>
  )
}
