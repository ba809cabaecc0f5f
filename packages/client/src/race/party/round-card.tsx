import { ROUND_KINDS, type RoundKindName } from '@mazemates/model/rounds/round-kinds'
import type { JSX } from 'preact'
import { LOOKS } from './looks.ts'
import './round-card.css'

/** Teaches a kind of round with its rule and a moving picture. It takes the width that it is given, and scales with `em`. */
export function RoundCard({ kind }: { kind: RoundKindName }): JSX.Element {
  const { label, rule } = ROUND_KINDS[kind]
  const { Picture } = LOOKS[kind]
  return (
    <section class="party-sheet round-card" aria-label={`How to play ${label}`}>
      <Picture key={kind} />
      <div>
        <h3>{label}</h3>
        <p>{rule}</p>
      </div>
    </section>
  )
}
