import type { Course } from '@mazemates/model/alone/course'
import { type Medal, medalFor, targetsOf } from '@mazemates/model/alone/medals'
import { checkRun, type Runner } from '@mazemates/model/alone/runner'
import type { LinkedRun } from '@mazemates/model/formats/link/run-part'
import type { Puzzle } from '@mazemates/model/puzzle'
import { House, PawPrint, RotateCcw, Swords } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import type { Board } from '../board/board.ts'
import { BoardView } from '../board/board-view.tsx'
import type { BoardInput } from '../board/scene.ts'
import { usePrint } from '../files/use-print.ts'
import { Confetti } from '../race/confetti.tsx'
import { Countdown } from '../race/countdown.tsx'
import { RoundControls } from '../race/party/round-controls.tsx'
import { Notice } from '../ui/blocks.tsx'
import { IconButton } from '../ui/button.tsx'
import { classes } from '../ui/classes.ts'
import { isFramed } from '../ui/is-framed.ts'
import { belongsToControl, isChord, releaseKeys } from '../ui/keys.ts'
import { onWindow } from '../ui/listen.ts'
import type { MenuItem } from '../ui/menu.tsx'
import { controls, controlsMenu } from '../walk/controls.ts'
import { useSwipes } from '../walk/use-swipes.ts'
import { AloneFrame, worldFor } from './alone-frame.tsx'
import { AnimalDialog } from './animal-dialog.tsx'
import { showAttempt } from './attempt-board.ts'
import { CardButton, ChallengeIntro, ResultCard, StartCard } from './cards.tsx'
import { ChallengeDialog } from './challenge-dialog.tsx'
import { Ghosts, MedalTargets, Stopwatch } from './hud.tsx'
import { bestGhost, friendGhost, myAnimal, type Racer } from './racers.ts'
import { bestRunOn } from './stored-runs.ts'
import { type CountedTry, useTries } from './use-tries.ts'
import { useWholeView } from './whole-view.tsx'
import { describeCourse } from './wording.ts'

/** Swipes are heard on the whole page, and a stray pinch must not move the maze. */
const NO_INPUT: BoardInput = { mode: 'none' }

interface PlayMazeProps {
  /** One that `whyNotRun` lets through. It must not change: key the component by it. */
  puzzle: Puzzle
  title: string
  /** A few words beside the title. */
  subtitle?: string
  /** For a challenge or a printed page, if the title says too little away from this page. */
  fullTitle?: string
  fog?: boolean
  /** A friend's run to race. It is checked here. */
  challenge?: LinkedRun
  /** With this, the maze is hidden behind it until the player presses Start, and the clock runs from a countdown. */
  intro?: ComponentChildren
  counted?: CountedTry
  /** A sentence about trouble. */
  notice?: string | null
  /** Small buttons above the title. */
  buttons?: ComponentChildren
  menu?: readonly (MenuItem | false)[]
  /** For the result: a note above its buttons, and a `CardButton` to go on with. */
  note?: ComponentChildren
  next?: ComponentChildren
  onFinish?(medal: Medal): void
}

/** A page on which one player runs one maze, as often as they like. It needs no room and no connection. */
export function PlayMaze(props: PlayMazeProps): JSX.Element {
  const { puzzle, title, fullTitle = title, challenge, fog = false, counted, menu = [], next } = props
  const course = useMemo((): Course => ({ puzzle, fog }), [])
  const world = useMemo(() => worldFor({ fog, terrain: puzzle.maze.hasTerrain() }), [])
  const targets = useMemo(() => targetsOf(course), [])
  const { friend, fault } = useMemo(() => checkChallenge(puzzle, challenge), [])
  const isTimedFromSight = Boolean(friend ?? props.intro)
  const [{ attempt, walker, best, counts }, start] = useTries({
    course,
    counted,
    isTimedFromSight,
    onFinish: (run) => props.onFinish?.(medalFor(run.cost, targets)),
  })
  const ghosts = useMemo(
    () => [friend, best && bestGhost(best)].filter((ghost) => ghost !== null),
    [attempt, myAnimal.value],
  )
  const [board, setBoard] = useState<Board | null>(null)
  const [sent, send] = useState<Runner | null>(null)
  const [isPicking, setPicking] = useState(false)
  const whole = useWholeView(puzzle.maze)
  const phase = attempt.phase.value
  const steers = phase !== 'hidden' && phase !== 'finished'
  const mayRestart = phase === 'finished' || (phase === 'running' && !counts)
  const notice = fault ?? props.notice
  const challengeLabel = friend ? 'Send yours back' : 'Challenge a friend'

  usePrint(() => (phase === 'hidden' || (fog && phase !== 'finished') ? 'hidden' : { puzzle, title: fullTitle }))
  useSwipes(steers ? walker.swipe : null)
  useLayoutEffect(() => (board ? showAttempt(board, attempt, ghosts) : undefined), [board, ghosts])
  useLayoutEffect(() => (mayRestart ? onWindow('keydown', (event) => isRestartKey(event) && start()) : undefined))

  function challengeFriend(): void {
    send(bestRunOn(course) ?? attempt.runner)
  }

  return (
    <AloneFrame
      world={world}
      title={title}
      menu={[
        ...menu,
        best !== null && { label: challengeLabel, icon: Swords, onSelect: challengeFriend },
        { label: 'Change your animal', icon: PawPrint, onSelect: (): void => setPicking(true) },
        ...controlsMenu(),
      ]}
    >
      <div class={classes('round', steers && 'steering')} data-phase={phase}>
        <header class="round-head">
          <div class="alone-tools">
            {!isFramed && (
              <a class="button ghost icon-only" href="./" aria-label="Home" title="Home">
                <House aria-hidden />
              </a>
            )}
            {props.buttons}
            {steers && !counts && (
              <IconButton
                variant="ghost"
                icon={RotateCcw}
                label="Start again"
                disabled={!mayRestart}
                onClick={(event): void => {
                  releaseKeys(event)
                  start()
                }}
              />
            )}
          </div>
          <h1 dir="auto">
            {title} {props.subtitle && <small>{props.subtitle}</small>}
          </h1>
          <p data-testid="headline">
            {counted && !counts ? 'Practice. Only your first try counts.' : describeCourse(course)}
          </p>
          <Stopwatch attempt={attempt} />
          {notice && <Notice tone="warning">{notice}</Notice>}
        </header>
        <div class="round-stage">
          <BoardView
            label="The maze"
            world={world}
            input={NO_INPUT}
            follow={whole.isChosen || phase === 'finished' ? null : 'me'}
            onView={whole.onView}
            onBoard={setBoard}
          />
          {phase === 'hidden' && (
            <StartCard onStart={start}>
              {friend && <ChallengeIntro friend={friend} best={best} />}
              {props.intro}
            </StartCard>
          )}
          {isTimedFromSight && steers && (
            <Countdown key={attempt.startsAt} clock={attempt.clock} startsAt={attempt.startsAt} />
          )}
          {phase === 'finished' && <Confetti />}
        </div>
        {phase === 'finished' ? (
          <ResultCard attempt={attempt} targets={targets} ghosts={ghosts} note={props.note}>
            {next}
            <CardButton variant={next ? undefined : 'primary'} onClick={start}>
              Try again
            </CardButton>
            <CardButton onClick={challengeFriend}>{challengeLabel}</CardButton>
          </ResultCard>
        ) : (
          <>
            <div class="round-side">
              <MedalTargets attempt={attempt} targets={targets} />
              {ghosts.length > 0 && <Ghosts attempt={attempt} ghosts={ghosts} />}
            </div>
            <div class="round-controls">
              {steers && whole.button}
              {steers && (
                <RoundControls
                  walker={walker}
                  controls={controls.value}
                  hint={counts ? undefined : 'R starts again.'}
                />
              )}
            </div>
          </>
        )}
      </div>
      {sent && (
        <ChallengeDialog
          label={challengeLabel}
          course={course}
          title={fullTitle}
          run={sent}
          onClose={(): void => send(null)}
        />
      )}
      {isPicking && <AnimalDialog onClose={(): void => setPicking(false)} />}
    </AloneFrame>
  )
}

function isRestartKey(event: KeyboardEvent): boolean {
  return event.key.toLowerCase() === 'r' && !isChord(event) && !event.repeat && !belongsToControl(event)
}

function checkChallenge(puzzle: Puzzle, challenge?: LinkedRun): { friend: Racer | null; fault?: string } {
  if (!challenge) return { friend: null }
  const checked = checkRun(puzzle, challenge.moves)
  if (checked.ok) return { friend: friendGhost(challenge, checked.run) }
  return {
    friend: null,
    fault: `The run in this link ${checked.fault}, so it is not shown. You can still play the maze.`,
  }
}
