import { resultsOf } from '@mazemates/protocol/watch/recipe'
import { Hand, MessageCircleQuestion, Undo2, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { HOST_IS_AWAY } from '../room/absent-host.ts'
import { sayIfRefused } from '../room/message.ts'
import { useRoomValue, useSession } from '../room/session.ts'
import { Avatar } from '../ui/avatar.tsx'
import { BusyButton, Button, IconButton } from '../ui/button.tsx'
import { classes } from '../ui/classes.ts'
import type { PlaybackAnimation } from './animation.ts'
import { JumpButton } from './programs/differences.tsx'
import { closeOwnView, ownView } from './programs/own-view.ts'
import { RunVerdict } from './programs/run-verdict.tsx'
import { RedrawTools } from './redraw/redraw-tools.tsx'
import { Verdict } from './verdict.tsx'
import { nameRecipe } from './wording.ts'

/** Over the board: what is playing, who leads it, and what you can do about that. */
export function Headline({ animation }: { animation: PlaybackAnimation }): JSX.Element {
  const { watch } = useSession().room
  const isOwnView = animation.source === ownView.value
  const isLeading = useRoomValue((room) => room.watch.isLeading) && !isOwnView
  const isAlone = useRoomValue((room) => room.watch.isAlone) || isOwnView
  const mayTakeOver = useRoomValue((room) => room.watch.whyNotTakeOver() === null)
  const leader = useRoomValue((room) => room.watch.leader)
  const { recipe, submissions } = animation
  const isFinished = animation.isOneSearch && animation.isOver.value
  // These buttons are found nowhere else, so a phone's open sheet must not hide them.
  const mustStay = isOwnView || animation.differences.value.some(Boolean)
  return (
    <div class={classes('watch-headline', mustStay && 'staying')}>
      {leader && !isAlone && <Avatar seat={leader} />}
      <div class="watch-headline-words">
        <div class="watch-title">
          <h2 class="truncate">{nameRecipe(recipe, submissions)}</h2>
          {submissions.length === 1 && !animation.isComparison && animation.isOver.value && (
            <RunVerdict run={submissions[0]} />
          )}
          {isFinished && recipe.kind === 'solve' && <Verdict recipe={recipe} result={resultsOf(recipe)[0]} />}
        </div>
        <p class="truncate" data-testid="leader">
          {isAlone && 'Only your screen moves'}
          {isLeading && 'You are leading'}
          {!isAlone && !isLeading && (
            <>
              <bdi>{leader?.name ?? 'Nobody'}</bdi> is leading
            </>
          )}
        </p>
      </div>
      {isAlone && (
        <Button variant="primary" icon={Undo2} onClick={isOwnView ? closeOwnView : (): void => watch.rejoin()}>
          Back to the room
        </Button>
      )}
      {isLeading && animation.isOneSearch && !animation.isOver.value && <AskButton label="Ask the room" />}
      <JumpButton animation={animation} />
      <RedrawTools animation={animation} />
      {!isAlone && <TakeOverButton />}
      {!isAlone && mayTakeOver && (
        <IconButton
          variant="ghost"
          icon={X}
          label="End the playback"
          onClick={(): unknown => sayIfRefused(watch.stop())}
        />
      )}
    </div>
  )
}

export function IdleHeadline(): JSX.Element {
  const { whyNot, isLeaderless } = useSession()
  const ending = useRoomValue((room) => room.watch.ending)
  const hint = whyNot('lead')
    ? 'When someone presses Solve, you will see it here.'
    : 'Press Solve, and every screen shows the same step.'
  return (
    <div class="watch-headline">
      <div class="watch-headline-words">
        <h2>Nothing is playing</h2>
        <p data-testid="ending">{isLeaderless.value ? HOST_IS_AWAY : (ending ?? hint)}</p>
      </div>
    </div>
  )
}

export function AskButton({ label }: { label: string }): JSX.Element {
  const { watch } = useSession().room
  return (
    <BusyButton class="watch-ask" icon={MessageCircleQuestion} send={() => sayIfRefused(watch.ask())}>
      {label}
    </BusyButton>
  )
}

/** Shown only to someone who may take the controls and does not have them. */
export function TakeOverButton(): JSX.Element | null {
  const { watch } = useSession().room
  const isOffered = useRoomValue((room) => !room.watch.isLeading && room.watch.whyNotTakeOver() === null)
  if (!isOffered) return null
  return (
    <BusyButton icon={Hand} send={() => sayIfRefused(watch.takeOver())}>
      Take over
    </BusyButton>
  )
}
