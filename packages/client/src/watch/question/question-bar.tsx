import { nameCell, Position } from '@mazemates/model/position'
import { formatCount } from '@mazemates/model/words'
import type { Reveal } from '@mazemates/protocol/watch/state'
import { CircleCheck, CircleX, Eye, MessageCircleQuestion, Target, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { sayIfRefused } from '../../room/message.ts'
import { useRoomValue, useSession } from '../../room/session.ts'
import { BusyButton, IconButton } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import { keepCellsWhole } from '../../ui/words.ts'
import type { PlaybackAnimation } from '../animation.ts'
import { AskButton, TakeOverButton } from '../headline.tsx'
import { whyNext, whyNotNext } from './reasons.ts'
import { describeScore, QUESTION, type ShownQuestion } from './use-question.ts'
import './question.css'

interface QuestionProps {
  animation: PlaybackAnimation
  question: ShownQuestion
}

/** Replaces the headline from when a question is asked until the playhead moves on. */
export function QuestionBar(props: QuestionProps): JSX.Element {
  const { reveal } = props.question
  return reveal ? <RevealedQuestion {...props} reveal={reveal} /> : <OpenQuestion {...props.question} />
}

function OpenQuestion({ answered, mayGuess, myGuess, isUnsent }: ShownQuestion): JSX.Element {
  const { watch } = useSession().room
  const isLeading = useRoomValue((room) => room.watch.isLeading)
  const audience = useRoomValue(({ state, watch }) => {
    return state.seats.filter(({ id, presence, bot }) => presence === 'here' && !bot && id !== watch.leader?.id).length
  })
  return (
    <div class="watch-headline urgent asking">
      <MessageCircleQuestion aria-hidden />
      <div class="watch-headline-words">
        <h2>{QUESTION}</h2>
        <p>
          <span data-testid="answered">
            {formatCount(answered)} of {formatCount(Math.max(answered, audience))} answered
          </span>
          {myGuess ? ` · ${isUnsent ? 'sending' : 'you chose'} ${nameCell(myGuess)}` : mayGuess && ' · tap your guess'}
        </p>
      </div>
      {isLeading && (
        <>
          <BusyButton variant="primary" icon={Eye} send={() => sayIfRefused(watch.reveal())}>
            Reveal
          </BusyButton>
          <IconButton
            variant="ghost"
            icon={X}
            label="Withdraw the question"
            onClick={(): unknown => sayIfRefused(watch.cancelQuestion())}
          />
        </>
      )}
      <TakeOverButton />
    </div>
  )
}

/** Why the right cell was next, and why a wrong guess was not. Empty until this screen has reached the visit. */
function explain(
  { recipe, puzzle, playbacks, step }: PlaybackAnimation,
  right: Position,
  wrong: Position | null,
): string {
  step.value
  const playback = playbacks.value.at(0)
  if (recipe.kind !== 'solve' || playback?.cell !== puzzle.maze.indexOf(right)) return ''
  const reason = whyNext(playback)
  if (!wrong) return reason
  const [guess, goal] = [wrong, recipe.goal].map((cell) => puzzle.maze.indexOf(cell))
  return `${reason} Your ${nameCell(wrong)} ${whyNotNext(playback, guess, goal)}.`
}

/** A line must not break inside a cell's name or a sum. */
function keepWhole(reason: string): string {
  return keepCellsWhole(reason).replace(/ ([=+]) /g, '\u00a0$1\u00a0')
}

function RevealedQuestion({ animation, question, reveal }: QuestionProps & { reveal: Reveal }): JSX.Element {
  const { answered, myGuess } = question
  const isLeading = useRoomValue((room) => room.watch.isLeading)
  const isRight = myGuess !== null && Position.equals(myGuess, reveal.cell)
  const wrong = isRight ? null : myGuess
  const Icon = isRight ? CircleCheck : wrong ? CircleX : Target
  const opening = isRight ? 'Yes, it' : wrong ? 'No, it' : 'It'
  return (
    <div class={classes('watch-headline urgent revealed', isRight && 'right', wrong && 'wrong')}>
      <Icon aria-hidden />
      <div class="watch-headline-words">
        <div class="watch-title">
          <h2>{`${opening} was ${nameCell(reveal.cell)}`}</h2>
          <p>{describeScore(reveal, answered)}</p>
        </div>
        <p class="watch-reason">{keepWhole(explain(animation, reveal.cell, wrong))}</p>
      </div>
      {isLeading && <AskButton label="Ask again" />}
      <TakeOverButton />
    </div>
  )
}
