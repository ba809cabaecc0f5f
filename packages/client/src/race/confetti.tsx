import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import type { JSX } from 'preact'
import './confetti.css'

const BURST_PIECES = 36
const SHOWER_PIECES = 90

/** A burst from the middle or, with `shower`, a fall over the whole screen. */
export function Confetti({ shower }: { shower?: boolean }): JSX.Element {
  const pieces = shower ? SHOWER_PIECES : BURST_PIECES
  return (
    <div class={shower ? 'match-confetti' : 'race-confetti'} aria-hidden>
      {Array.from({ length: pieces }, (_, piece) => (
        <i
          key={piece}
          style={{
            '--angle': `${(piece * 360) / pieces}deg`,
            '--x': Math.cos((2 * Math.PI * piece) / pieces),
            '--y': Math.sin((2 * Math.PI * piece) / pieces),
            '--drift': Math.cos((14 * Math.PI * piece) / pieces),
            '--reach': 0.45 + ((piece * 7) % 11) / 18,
            '--across': ((piece * 37) % pieces) / pieces,
            '--order': piece / pieces,
            background: piece % 3 === 0 ? 'var(--goal)' : SEAT_COLORS[piece % 7],
          }}
        />
      ))}
    </div>
  )
}
