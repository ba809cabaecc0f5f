import type { JSX } from 'preact'
import { useRoomValue, useSession } from '../../room/session.ts'
import { Row } from '../../ui/blocks.tsx'
import { classes } from '../../ui/classes.ts'
import { lazy } from '../../ui/lazy.tsx'
import { isProjecting } from '../projector/projecting.ts'
import type { Screening } from '../screening.ts'
import { ActionButtons, ActionCards } from './actions.tsx'
import { Chooser } from './chooser.tsx'
import { Comparison } from './comparison.tsx'
import { Container } from './container.tsx'
import { Counts, Pseudocode } from './progress.tsx'
import { Promises } from './promises.tsx'
import './panel.css'
import './container.css'

const JoinCard = lazy(async () => (await import('../projector/join-card.tsx')).JoinCard)

export function Panel({ screening }: { screening: Screening | null }): JSX.Element {
  const mayLead = !useSession().whyNot('lead')
  const isLeading = useRoomValue((room) => room.watch.isLeading)
  const projecting = isProjecting.value
  const playbacks = screening?.playbacks.value ?? []
  const run = screening && playbacks.length === 1 ? { screening, playback: playbacks[0] } : null
  const buttons = (screening || projecting) && <ActionButtons />
  return (
    <>
      {projecting && <JoinCard large={!screening} />}
      <div class="watch-column">
        <div class={classes('watch-choices', !isLeading && 'later')}>
          {mayLead && <Chooser playing={screening?.recipe}>{buttons}</Chooser>}
          {!mayLead && screening && !projecting && <Row>{buttons}</Row>}
        </div>
        {!screening && !projecting && <ActionCards />}
        {screening && playbacks.length > 1 && <Comparison screening={screening} />}
        {/* The chooser has the promise of a single search already. */}
        {screening && !(mayLead && screening.isOneSearch) && <Promises recipe={screening.recipe} />}
        {run && <Counts {...run} />}
        {run && <Pseudocode {...run} />}
      </div>
      {run && <Container {...run} />}
    </>
  )
}
