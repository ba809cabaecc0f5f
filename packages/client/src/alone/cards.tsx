import { medalFor, type Targets } from '@mazemates/model/alone/medals'
import type { Runner } from '@mazemates/model/alone/runner'
import type { ComponentChildren, JSX, RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Icon } from '../race/party/icon.tsx'
import { stopwatch } from '../race/wording.ts'
import { Face } from '../ui/avatar.tsx'
import { Button, type ButtonProps } from '../ui/button.tsx'
import { classes } from '../ui/classes.ts'
import { isFramed } from '../ui/is-framed.ts'
import type { Attempt } from './attempt.ts'
import type { Racer } from './racers.ts'
import { describeRace, describeTrail, MEDAL_NAMES } from './wording.ts'

export function CardButton(props: ButtonProps): JSX.Element {
  return <Button {...props} class={classes('party-button', props.class)} />
}

/** Focuses a card's first button, so that Enter goes on. A page in a frame takes no focus from the page around it. */
function useCardFocus(): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null)
  // At once, since an Enter that comes before the focus is lost.
  useLayoutEffect(() => {
    if (!isFramed || document.hasFocus()) card.current?.querySelector('button')?.focus({ preventScroll: true })
  }, [])
  return card
}

/** Lies where the maze will be, until the player is ready to see it. */
export function StartCard({ children, onStart }: { children: ComponentChildren; onStart(): void }): JSX.Element {
  return (
    <section ref={useCardFocus()} class="alone-start" aria-label="Before you start">
      {children}
      <CardButton variant="primary" onClick={onStart}>
        Start
      </CardButton>
    </section>
  )
}

export function ChallengeIntro({ friend, best }: { friend: Racer; best: Runner | null }): JSX.Element {
  return (
    <>
      <Face animal={friend.animal} color={friend.color} />
      <h2>
        <bdi>{friend.name}</bdi> challenges you
      </h2>
      <p>Beat their ghost to the star. It takes {stopwatch(friend.run.time, 2)}.</p>
      {best && (
        <p>
          Your best here is {stopwatch(best.time, 2)}. {describeRace(best.time, friend)}
        </p>
      )}
    </>
  )
}

interface ResultCardProps {
  attempt: Attempt
  targets: Targets
  ghosts: readonly Racer[]
  note?: ComponentChildren
  /** Its buttons. */
  children: ComponentChildren
}

export function ResultCard({ attempt, targets, ghosts, note, children }: ResultCardProps): JSX.Element {
  const { cost, time } = attempt.runner
  const medal = medalFor(cost, targets)
  return (
    <section ref={useCardFocus()} class="alone-result party-sheet" aria-label="Result">
      <div class="alone-verdict" role="alert">
        <Icon name={medal} />
        <h2>
          {MEDAL_NAMES[medal]} in {stopwatch(time, 2)}
        </h2>
        <p>{describeTrail(attempt.course, cost, targets.cheapest)}</p>
        {ghosts.map((ghost) => (
          <p key={ghost.id} class="alone-race">
            {describeRace(time, ghost)}
          </p>
        ))}
      </div>
      {note}
      <div class="alone-buttons">{children}</div>
    </section>
  )
}
