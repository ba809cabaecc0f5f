import { Position } from '@mazemates/model/position'
import type { Reveal } from '@mazemates/protocol/watch/state'
import { CircleCheck, Eye, MessageCircleQuestion, Target, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useRoomValue, useSession } from '../../room/session.ts'
import { BusyButton, IconButton } from '../../ui/button.tsx'
import { formatCount, nameCell } from '../../ui/words.ts'
import { AskButton, TakeOverButton } from '../headline.tsx'
import { sayIfRefused } from '../messages.ts'
import { describeScore, QUESTION, type ShownQuestion } from './use-question.ts'
import './question.css'

/** Replaces the headline from when a question is asked until the playhead moves on. */
export function QuestionBar({ question }: { question: ShownQuestion }): JSX.Element {
  return question.reveal ? <RevealedQuestion {...question} reveal={question.reveal} /> : <OpenQuestion {...question} />
}

function OpenQuestion({ answered, myGuess }: ShownQuestion): JSX.Element {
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
          {myGuess ? ` · you chose ${nameCell(myGuess)}` : !isLeading && ' · tap your guess'}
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

function RevealedQuestion({ answered, myGuess, reveal }: ShownQuestion & { reveal: Reveal }): JSX.Element {
  const isLeading = useRoomValue((room) => room.watch.isLeading)
  const isRight = myGuess !== null && Position.equals(myGuess, reveal.cell)
  const Icon = isRight ? CircleCheck : Target
  return (
    <div class="watch-headline urgent revealed">
      <Icon aria-hidden />
      <div class="watch-headline-words">
        <h2>{isRight ? `Yes, ${nameCell(reveal.cell)}!` : `It was ${nameCell(reveal.cell)}`}</h2>
        <p>
          {describeScore(reveal, answered)} {myGuess && !isRight && `You chose ${nameCell(myGuess)}.`}
        </p>
      </div>
      {isLeading && <AskButton label="Ask again" />}
      <TakeOverButton />
    </div>
  )
}
