import { systemClock } from '@mazemates/protocol/clock'
import { LIMITS } from '@mazemates/protocol/limits'
import { REACTIONS, type Reaction } from '@mazemates/protocol/people/reactions'
import { findSeat } from '@mazemates/protocol/state'
import { TokenBucket } from '@mazemates/protocol/token-bucket'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Icon } from './icon.tsx'
import './reactions.css'

const LABELS: Record<Reaction, string> = {
  clap: 'Applaud',
  laugh: 'Laugh',
  wow: 'Gasp',
  heart: 'Love it',
  fire: 'On fire',
  cry: 'Cry',
}
const FLOAT_MS = 2400
const LANES = 7

const presses = new TokenBucket(systemClock, LIMITS.reactionsPerSecond, 2 * LIMITS.reactionsPerSecond)

export function ReactionButtons(): JSX.Element | null {
  const { room, settings } = useSession()
  if (settings.value.noReactions) return null
  return (
    <fieldset class="party-reactions" aria-label="Send a reaction">
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          title={LABELS[reaction]}
          onClick={(): unknown => presses.take() && room.react(reaction)}
        >
          <Icon name={reaction} label={LABELS[reaction]} />
        </button>
      ))}
    </fieldset>
  )
}

interface Float {
  readonly id: number
  readonly seat: number
  readonly reaction: Reaction
}

/** Each reaction floats up with its sender's face. A screen reader is spared them. */
export function FloatingReactions(): JSX.Element {
  const { room } = useSession()
  const [floats, setFloats] = useState<readonly Float[]>([])
  useEffect(() => {
    let count = 0
    return room.on('reaction', (seat, reaction) => {
      if (!REACTIONS.includes(reaction)) return
      const float = { id: count++, seat, reaction }
      setFloats((others) => [...others, float])
      setTimeout(() => setFloats((all) => all.filter((other) => other !== float)), FLOAT_MS)
    })
  }, [room])
  return (
    <div class="party-floats" style={{ '--float': `${FLOAT_MS}ms` }} data-testid="reactions" aria-hidden>
      {floats.map(({ id, seat, reaction }) => {
        const sender = findSeat(room.state, seat)
        return (
          <span key={id} style={{ '--lane': ((id * 3) % LANES) / (LANES - 1) }}>
            <Icon name={reaction} />
            {sender && <Avatar seat={sender} />}
          </span>
        )
      })}
    </div>
  )
}
