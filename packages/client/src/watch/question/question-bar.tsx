import { Position } from '@mazemates/model/position'
import type { Reveal } from '@mazemates/protocol/watch/state'
import { CircleCheck, Eye, MessageCircleQuestion, Target, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useRoomValue, useSession } from '../../room/session.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import { report } from '../report.ts'
import { TakeOverButton } from '../take-over-button.tsx'
import { figure, nameCell } from '../wording.ts'
import { type Asking, describeScore, QUESTION } from './use-question.ts'
import './question.css'

export function AskButton({ label }: { label: string }): JSX.Element {
  const { watch } = useSession().room
  return (
    <Button class="watch-ask" icon={MessageCircleQuestion} onClick={(): unknown => report(watch.ask())}>
      {label}
    </Button>
  )
}

/** Takes the headline's place from the question until the playhead moves on. */
export function QuestionBar({ asking }: { asking: Asking }): JSX.Element {
  return asking.reveal ? <Revealed asking={asking} reveal={asking.reveal} /> : <Open asking={asking} />
}

function Open({ asking: { answered, myGuess } }: { asking: Asking }): JSX.Element {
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
            {figure(answered)} of {figure(Math.max(answered, audience))} answered
          </span>
          {myGuess ? ` · you chose ${nameCell(myGuess)}` : !isLeading && ' · tap your guess'}
        </p>
      </div>
      {isLeading && (
        <>
          <Button variant="primary" icon={Eye} onClick={(): unknown => report(watch.reveal())}>
            Reveal
          </Button>
          <IconButton
            variant="ghost"
            icon={X}
            label="Withdraw the question"
            onClick={(): unknown => report(watch.cancelQuestion())}
          />
        </>
      )}
      <TakeOverButton />
    </div>
  )
}

function Revealed({ asking: { answered, myGuess }, reveal }: { asking: Asking; reveal: Reveal }): JSX.Element {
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
    </div>
  )
}
