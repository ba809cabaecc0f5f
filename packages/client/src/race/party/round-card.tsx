import { ROUND_KINDS, type RoundKindName } from '@mazemates/model/rounds/round-kinds'
import type { ComponentChildren, JSX } from 'preact'
import { LOOKS } from './looks.ts'
import './round-card.css'

interface RoundCardProps {
  kind: RoundKindName
  /** A short line above the name, such as "Next: round 2 of 5". */
  kicker?: ComponentChildren
}

/** Teaches a kind of round with its rule and a moving picture. It takes the width that it is given, and scales with `em`. */
export function RoundCard({ kind, kicker }: RoundCardProps): JSX.Element {
  const { label, rule } = ROUND_KINDS[kind]
  const { Picture } = LOOKS[kind]
  return (
    <section class="party-sheet round-card" aria-label={`How to play ${label}`}>
      <Picture key={kind} />
      <div>
        {kicker && <p class="round-card-kicker">{kicker}</p>}
        <h3>{label}</h3>
        <p>{rule}</p>
      </div>
    </section>
  )
}
