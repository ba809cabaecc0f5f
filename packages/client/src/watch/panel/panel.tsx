import type { JSX } from 'preact'
import { useRoomValue, useSession } from '../../room/session.ts'
import { Row } from '../../ui/blocks.tsx'
import { classes } from '../../ui/classes.ts'
import { lazy } from '../../ui/lazy.tsx'
import type { PlaybackAnimation } from '../animation.ts'
import { isProjecting } from '../projector/projecting.ts'
import { ActionButtons, ActionCards, RunsButton } from './actions.tsx'
import { Comparison } from './comparison.tsx'
import { Container } from './container.tsx'
import { Counts, Guarantees, Pseudocode } from './details.tsx'
import { isFinishedAStar, SearchChooser } from './search-chooser.tsx'
import './panel.css'
import './container.css'

const JoinCard = lazy(async () => (await import('../projector/join-card.tsx')).JoinCard)
const RunDetails = lazy(async () => (await import('../programs/run-details.tsx')).RunDetails)

export function Panel({ animation }: { animation: PlaybackAnimation | null }): JSX.Element {
  const mayLead = !useSession().whyNot('lead')
  const isLeading = useRoomValue((room) => room.watch.isLeading)
  animation?.isOver.value
  const isTuning = isFinishedAStar(useSession().room)
  const projecting = isProjecting.value
  const playbacks = animation?.playbacks.value ?? []
  const hasPrograms = animation?.recipe.kind === 'programs'
  const run = animation && playbacks.length === 1 && !hasPrograms ? { animation, playback: playbacks[0] } : null
  const buttons = (animation || projecting) && <ActionButtons animation={animation} />
  return (
    <>
      {projecting && <JoinCard large={!animation} />}
      <div class="watch-column">
        {(animation || projecting) && <RunsButton />}
        {animation && playbacks.length > 1 && hasPrograms && <Comparison animation={animation} />}
        {hasPrograms && <RunDetails animation={animation} />}
        <div class={classes('watch-choices', !isLeading && 'later', isLeading && isTuning && 'tuning')}>
          {mayLead && <SearchChooser playing={animation?.recipe}>{buttons}</SearchChooser>}
          {!mayLead && animation && !projecting && <Row>{buttons}</Row>}
        </div>
        {!animation && !projecting && <ActionCards />}
        {animation && playbacks.length > 1 && !hasPrograms && <Comparison animation={animation} />}
        {/* The chooser already shows a single search's guarantee. */}
        {animation && !hasPrograms && !(mayLead && animation.isOneSearch) && <Guarantees recipe={animation.recipe} />}
        {run && <Counts {...run} />}
        {run && <Pseudocode {...run} />}
      </div>
      {run && <Container {...run} />}
    </>
  )
}
