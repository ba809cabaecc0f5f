import type { JSX } from 'preact'
import { Layout, Toolbar } from '../room/layout.tsx'
import { useSession } from '../room/session.ts'
import { classes } from '../ui/classes.ts'
import { useWalker } from '../walk/room-walker.ts'
import { LabButtons } from '../walk/walk-buttons.tsx'
import { WalkKeys } from '../walk/walk-keys.tsx'
import { type PlaybackAnimation, useAnimation } from './animation.ts'
import { Dialogs } from './dialogs/dialogs.tsx'
import { Headline, IdleHeadline } from './headline.tsx'
import { ContainerStrip } from './panel/container.tsx'
import { BriefCounts } from './panel/details.tsx'
import { Panel } from './panel/panel.tsx'
import { SolveButton } from './panel/search-chooser.tsx'
import { PlaybackControls } from './playback-controls.tsx'
import { isBlank, isProjecting } from './projector/projecting.ts'
import { QuestionBar } from './question/question-bar.tsx'
import { useQuestion } from './question/use-question.ts'
import { Legend } from './stage/legend.tsx'
import { IdleBoard, Stage } from './stage/stage.tsx'
import { useCommentary } from './use-commentary.ts'
import { usePlaybackKeys } from './use-playback-keys.ts'
import './watch.css'
import './projector/projector.css'

/** Up to this ratio of width to height, a maze leaves a wide screen space for the container beside the pseudocode. */
const WIDEST_BESIDE_COLUMNS = 1.3

export function WatchTab(): JSX.Element {
  const { width, height } = useSession().built.value.puzzle.maze
  const animation = useAnimation()
  useCommentary(animation)
  const question = useQuestion()
  usePlaybackKeys()
  const hasColumns = animation?.hasContainer && width <= WIDEST_BESIDE_COLUMNS * height
  const headline = animation ? <Headline animation={animation} /> : <IdleHeadline />
  return (
    <div class={classes('watch', animation && 'showing', hasColumns && 'columns')}>
      <Layout
        above={animation && question ? <QuestionBar animation={animation} question={question} /> : headline}
        stage={animation ? <Stage animation={animation} question={question} /> : <IdleBoard />}
        toolbar={
          animation ? (
            <>
              <ContainerStrip animation={animation} />
              <Legend animation={animation} question={question} />
              <PlaybackControls animation={animation} />
            </>
          ) : (
            <WalkTools />
          )
        }
        panel={<Panel animation={animation} />}
        panelTitle={animation ? 'Details' : 'Search'}
        peek={<Peek animation={animation} />}
        mode={isProjecting.value ? 'projector' : undefined}
        keepToolbar={animation !== null}
        toolbarAside
      />
      <Dialogs />
      {isBlank.value && <Blank />}
    </div>
  )
}

/** A solve runs from your explorer, so you can walk to where it should begin. */
function WalkTools(): JSX.Element | null {
  const { whyNot, built, puzzle } = useSession()
  const walker = useWalker()
  if (whyNot('play') || built.value.puzzle !== puzzle.value) return null
  if (isProjecting.value) return <WalkKeys walker={walker} />
  return (
    <Toolbar label="Walk">
      <LabButtons walker={walker} />
      <WalkKeys walker={walker} />
    </Toolbar>
  )
}

function Peek({ animation }: { animation: PlaybackAnimation | null }): JSX.Element | null {
  const { whyNot } = useSession()
  const playbacks = animation?.playbacks.value
  if (animation && playbacks?.length === 1) return <BriefCounts animation={animation} playback={playbacks[0]} />
  return whyNot('lead') ? null : <SolveButton />
}

function Blank(): JSX.Element {
  function show(): void {
    isBlank.value = false
  }
  return <button type="button" class="watch-blank" aria-label="Show the screen again" onClick={show} />
}
