import type { JSX } from 'preact'
import { Layout } from '../room/layout.tsx'
import { useSession } from '../room/session.ts'
import { Headline, IdleHeadline } from './headline.tsx'
import { SolveButton } from './panel/chooser.tsx'
import { Panel } from './panel/panel.tsx'
import { BriefCounts } from './panel/progress.tsx'
import { type Screening, useScreening } from './screening.ts'
import { Legend } from './stage/legend.tsx'
import { Stage } from './stage/stage.tsx'
import { Transport } from './transport.tsx'
import { useCommentary } from './use-commentary.ts'
import './watch.css'

export function WatchTab(): JSX.Element {
  const screening = useScreening()
  useCommentary(screening)
  return (
    <div class="watch" data-playing={screening !== null}>
      <Layout
        above={screening ? <Headline screening={screening} /> : <IdleHeadline />}
        stage={<Stage screening={screening} />}
        toolbar={
          screening && (
            <>
              <Legend screening={screening} />
              <Transport screening={screening} />
            </>
          )
        }
        panel={<Panel screening={screening} />}
        panelTitle={screening ? 'Details' : 'Search'}
        peek={<Peek screening={screening} />}
        keepToolbar
        toolbarAside
      />
    </div>
  )
}

function Peek({ screening }: { screening: Screening | null }): JSX.Element | null {
  const { whyNot } = useSession()
  const playbacks = screening?.playbacks.value
  if (screening && playbacks?.length === 1) return <BriefCounts screening={screening} playback={playbacks[0]} />
  return whyNot('lead') ? null : <SolveButton />
}
