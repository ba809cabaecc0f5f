import { whyNotRun } from '@mazemates/model/alone/course'
import { type LinkedMaze, readMazeLink } from '@mazemates/model/formats/link/maze-link'
import { refuse } from '@mazemates/protocol/answer'
import { Eye, Gamepad2, Link, LoaderCircle, Users } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { firstTryOn } from '../alone/daily/first-try.ts'
import { dayAtStake } from '../alone/daily/linked-day.ts'
import { resultOn } from '../alone/daily/results.ts'
import { PlayMaze } from '../alone/play-maze.tsx'
import { BoardView } from '../board/board-view.tsx'
import { usePrint } from '../files/use-print.ts'
import { DeadEnd } from '../room/dead-end.tsx'
import { MessageLine } from '../room/footer.tsx'
import { sayForNow } from '../room/message.ts'
import { linkedMoment } from '../share/linked-moment.ts'
import { openShare, Sharing } from '../share/share-request.tsx'
import { Logo } from '../ui/blocks.tsx'
import { Button, type ButtonProps } from '../ui/button.tsx'
import { classes } from '../ui/classes.ts'
import { isFramed } from '../ui/is-framed.ts'
import { stopAll } from '../ui/listen.ts'
import type { PlaybackAnimation } from '../watch/animation.ts'
import { leaveTouchToHost, leaveWheelToHost, PlayCover } from './framing.tsx'
import { type RoomMaker, useRoomMaker } from './use-room-maker.ts'
import { animate, WatchMaze } from './watch-maze.tsx'
import './linked.css'

const UNTITLED = 'A maze'

/** The page of a maze link. It has no room, and is the only page that another site may embed. */
export function LinkedPage(): JSX.Element {
  const linked = useMemo(() => readMazeLink(location.href), [])
  useLayoutEffect(() => {
    // No other page may be shown in a frame, so every link opens a new tab.
    if (isFramed) document.querySelector('base')?.setAttribute('target', '_blank')
  }, [])
  return (
    <div class={classes(isFramed && 'framed')}>
      {linked.ok ? (
        <OpenMaze linked={linked} />
      ) : (
        <DeadEnd refusal={refuse('bad-link', linked.message)} hasEntrance={!isFramed} />
      )}
      <Sharing />
    </div>
  )
}

function OpenMaze({ linked }: { linked: LinkedMaze }): JSX.Element {
  const { puzzle, watch } = linked
  const maker = useRoomMaker()
  const whyNotPlay = useMemo(() => whyNotRun(puzzle), [])
  const hasEnds = puzzle.hasExplorer() && puzzle.getGoal() !== null
  const firstSearch = (): PlaybackAnimation | null =>
    hasEnds ? animate(puzzle, watch ?? { search: 'bfs', visits: 0 }) : null
  const [animation, setAnimation] = useState(() => (watch || whyNotPlay ? firstSearch() : null))

  function startWatching(): void {
    const search = firstSearch()
    if (!watch) void search?.controls.play()
    setAnimation(search)
  }

  if (!animation && !whyNotPlay) return <Playing linked={linked} maker={maker} onWatch={startWatching} />
  return (
    <Watching linked={linked} maker={maker} animation={animation} whyNotPlay={whyNotPlay} onChange={setAnimation} />
  )
}

/** A button that shows only its icon where there is no space for its label. */
function Tool({ label, ...button }: ButtonProps & { label: string }): JSX.Element {
  return (
    <Button {...button} class="linked-tool" title={label}>
      <span>{label}</span>
    </Button>
  )
}

interface ViewProps {
  linked: LinkedMaze
  maker: RoomMaker
}

function Playing({ linked: { puzzle, title, run }, maker, onWatch }: ViewProps & { onWatch(): void }): JSX.Element {
  const course = { puzzle, fog: run?.fog ?? false }
  const day = useMemo(() => (run ? dayAtStake(course, title, new Date()) : null), [])
  const counted = useMemo(() => (day === null ? undefined : firstTryOn(day, course)), [])
  const isAtStake = day !== null && !resultOn(day)
  const watch = { label: 'Watch a search', icon: Eye, onSelect: onWatch }
  const room = { label: 'Make a room', icon: maker.isBusy ? LoaderCircle : Users, onSelect: () => maker.make('build') }
  const share = { label: 'Share as a link', icon: Link, onSelect: () => openShare({ puzzle, title }) }
  // A search would give a challenge away, so there it is only in the menu, and not while a day's result is at stake.
  const buttons = (run ? [] : [watch, room]).map(({ label, icon, onSelect }) => (
    <Tool key={label} label={label} variant="ghost" icon={icon} onClick={onSelect} />
  ))
  return (
    <>
      <PlayMaze
        {...course}
        title={title ?? UNTITLED}
        challenge={run}
        intro={counted && <p>This is today's daily maze, so your first try here is your result for the day.</p>}
        counted={counted}
        note={
          counted && (
            <a class="alone-note" href="daily">
              See your streak, and share your result
            </a>
          )
        }
        notice={maker.problem}
        buttons={buttons}
        menu={isAtStake ? [] : [watch, room, share]}
      />
      {isFramed && !run && <PlayCover />}
    </>
  )
}

interface WatchingProps extends ViewProps {
  /** Null for a maze that lacks an end, and can only be shown. */
  animation: PlaybackAnimation | null
  whyNotPlay: string | null
  /** Null goes back to playing. */
  onChange(animation: PlaybackAnimation | null): void
}

function Watching({ linked, maker, animation, whyNotPlay, onChange }: WatchingProps): JSX.Element {
  const { puzzle, title } = linked
  usePrint(() => ({ puzzle, title: title ?? UNTITLED }))
  useLayoutEffect(() => {
    document.title = `${title ?? UNTITLED} · Mazemates`
    return isFramed ? stopAll(leaveWheelToHost(), leaveTouchToHost()) : undefined
  }, [])
  useLayoutEffect(() => (whyNotPlay ? sayForNow(whyNotPlay) : undefined), [])
  useLayoutEffect(() => (maker.problem ? sayForNow(maker.problem, 'error') : undefined), [maker.problem])
  const share = (): void => openShare({ ...(animation ? linkedMoment(animation) : { puzzle }), title })
  return (
    <div class="frame linked">
      <header class="linked-header">
        <Logo />
        <h1 class="truncate" dir="auto">
          {title ?? UNTITLED}
        </h1>
        {!whyNotPlay && <Tool label="Play it yourself" icon={Gamepad2} onClick={(): void => onChange(null)} />}
        {!isFramed && <Tool label="Share as a link" icon={Link} aria-haspopup="dialog" onClick={share} />}
        <Tool
          label="Make a room"
          variant="primary"
          icon={maker.isBusy ? LoaderCircle : Users}
          aria-busy={maker.isBusy}
          onClick={(): void => maker.make(animation ? 'watch' : 'build')}
        />
      </header>
      <main>
        {animation ? (
          <WatchMaze animation={animation} onChange={onChange} />
        ) : (
          <BoardView
            label={`The maze, ${puzzle.getWidth()} by ${puzzle.getHeight()}`}
            maze={puzzle.maze}
            start={puzzle.getExplorerPosition()}
            goal={puzzle.getGoal()}
            world="garden"
            zoomButtons
          />
        )}
      </main>
      <footer class="footer">
        <MessageLine />
      </footer>
    </div>
  )
}
