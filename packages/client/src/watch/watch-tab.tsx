import type { JSX } from 'preact'
import { Layout, Toolbar } from '../room/layout.tsx'
import { useSession } from '../room/session.ts'
import { classes } from '../ui/classes.ts'
import { LabButtons } from '../walk/walk-buttons.tsx'
import { WalkKeys } from '../walk/walk-keys.tsx'
import { Dialogs } from './dialogs/dialogs.tsx'
import { Headline, IdleHeadline } from './headline.tsx'
import { SolveButton } from './panel/chooser.tsx'
import { Panel } from './panel/panel.tsx'
import { BriefCounts } from './panel/progress.tsx'
import { isBlank, isProjecting } from './projector/projecting.ts'
import { QuestionBar } from './question/question-bar.tsx'
import { useQuestion } from './question/use-question.ts'
import { type Screening, useScreening } from './screening.ts'
import { Legend } from './stage/legend.tsx'
import { Stage } from './stage/stage.tsx'
import { Transport } from './transport.tsx'
import { useCommentary } from './use-commentary.ts'
import { usePlaybackKeys } from './use-playback-keys.ts'
import './watch.css'
import './projector/projector.css'

/** A maze no wider than this, for its height, leaves a wide screen space for the container beside the pseudocode. */
const WIDEST_BESIDE_COLUMNS = 1.3

export function WatchTab(): JSX.Element {
  const { width, height } = useSession().built.value.puzzle.maze
  const screening = useScreening()
  useCommentary(screening)
  const asking = useQuestion()
  usePlaybackKeys()
  const hasColumns = screening?.hasContainer && width <= WIDEST_BESIDE_COLUMNS * height
  const headline = screening ? <Headline screening={screening} /> : <IdleHeadline />
  return (
    <div class={classes('watch', screening && 'showing', hasColumns && 'columns')}>
      <Layout
        above={asking ? <QuestionBar asking={asking} /> : headline}
        stage={<Stage screening={screening} asking={asking} />}
        toolbar={
          screening ? (
            <>
              <Legend screening={screening} asking={asking} />
              <Transport screening={screening} />
            </>
          ) : (
            <WalkTools />
          )
        }
        panel={<Panel screening={screening} />}
        panelTitle={screening ? 'Details' : 'Search'}
        peek={<Peek screening={screening} />}
        mode={isProjecting.value ? 'projector' : undefined}
        keepToolbar={screening !== null}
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
  if (whyNot('play') || built.value.puzzle !== puzzle.value) return null
  if (isProjecting.value) return <WalkKeys />
  return (
    <Toolbar label="Walk">
      <LabButtons />
      <WalkKeys />
    </Toolbar>
  )
}

function Peek({ screening }: { screening: Screening | null }): JSX.Element | null {
  const { whyNot } = useSession()
  const playbacks = screening?.playbacks.value
  if (screening && playbacks?.length === 1) return <BriefCounts screening={screening} playback={playbacks[0]} />
  return whyNot('lead') ? null : <SolveButton />
}

function Blank(): JSX.Element {
  function show(): void {
    isBlank.value = false
  }
  return <button type="button" class="watch-blank" aria-label="Show the screen again" onClick={show} />
}
