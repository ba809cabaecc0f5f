import { type Hand, PIECE_NAMES, type PieceName } from '@mazemates/model/rounds/trap/pieces'
import type { Seat } from '@mazemates/protocol/people/seat'
import type { JSX } from 'preact'
import { Avatar } from '../../ui/avatar.tsx'
import { classes } from '../../ui/classes.ts'
import { releaseKeys } from '../../ui/keys.ts'
import { isolate } from '../../ui/words.ts'
import { Icon } from '../party/icon.tsx'
import type { Placer } from './placer.ts'
import './trap.css'

const LABELS: Record<PieceName, string> = { wall: 'Wall', mud: 'Mud' }
const MOST_FACES = 3

interface HandControlsProps {
  placer: Placer
  hand: Hand
  /** How many of their pieces are on the maze. */
  placed: number
  victims: readonly Seat[]
  /** The cost of the victims' way. */
  was: number
  now: number
  refusal: string | undefined
}

export function PieceIcon({ piece }: { piece: PieceName }): JSX.Element {
  return piece === 'wall' ? <Icon name="brick" /> : <span class="party-icon trap-mud" />
}

function hintFor(piece: PieceName, hand: Hand, placed: number): string {
  if (hand[piece] === 0) return 'All placed! Press one to move it.'
  if (placed === 1) return 'Press your piece to take it back.'
  return piece === 'wall' ? 'Block the dotted way with a wall.' : 'Put mud where they cannot go round.'
}

/** What a racer's traps have done so far, and the pieces that they have left. */
export function HandControls({ placer, hand, placed, victims, was, now, refusal }: HandControlsProps): JSX.Element {
  const whose = victims.length === 1 ? `${isolate(victims[0].name)}'s` : 'Their'
  return (
    <div class="trap-controls">
      <p key={refusal} class={classes('trap-hint', refusal && 'refused')} data-testid="trap-hint">
        {refusal ?? hintFor(placer.piece, hand, placed)}
      </p>
      <p class="party-sheet trap-way" data-testid="trap-way">
        <span class="trap-faces">
          {victims.slice(0, MOST_FACES).map((seat) => (
            <Avatar key={seat.id} seat={seat} />
          ))}
        </span>
        <span>{now === was ? `${whose} way is ` : `${whose} way was ${was} `}</span>
        <b key={now} class={classes(now > was && 'longer')}>
          {now === was ? now : `now ${now}`}
        </b>
      </p>
      <fieldset class="trap-hand" aria-label="Your pieces">
        {PIECE_NAMES.map((piece) => (
          <button
            key={piece}
            type="button"
            class="party-sheet trap-choice"
            aria-pressed={hand[piece] > 0 && piece === placer.piece}
            aria-label={`${LABELS[piece]}, ${hand[piece]} left`}
            disabled={hand[piece] === 0}
            data-toggles
            onClick={(event): void => {
              placer.choose(piece)
              releaseKeys(event)
            }}
          >
            <PieceIcon piece={piece} />
            {`${LABELS[piece]} ×${hand[piece]}`}
          </button>
        ))}
      </fieldset>
      <p class="round-keys">
        Click, or use arrows and Enter.
        <br />
        Key 1 is a wall, and 2 is mud.
      </p>
    </div>
  )
}
