import type { Tab } from '@mazemates/protocol/people/seat'
import { RefreshCw, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { ExerciseScreen, Exercises, openExercises } from '../exercises/parts.tsx'
import { FileImporter } from '../files/file-importer.tsx'
import { usePrint } from '../files/use-print.ts'
import { Button, IconButton } from '../ui/button.tsx'
import { type Lazy, lazy, partIsMissing } from '../ui/lazy.tsx'
import { Footer } from './footer.tsx'
import { Header, preloadDialogs } from './header.tsx'
import { printableOf } from './printable.ts'
import { useSession } from './session.ts'
import { mazeIsShown } from './use-room-board.ts'
import './frame.css'
import './layout.css'

const ACTIVITIES: Record<Tab, Lazy<object>> = {
  build: lazy(async () => (await import('../building/build-tab.tsx')).BuildTab),
  race: lazy(async () => (await import('../race/race-tab.tsx')).RaceTab),
  watch: lazy(async () => (await import('../watch/watch-tab.tsx')).WatchTab),
}

export function Frame(): JSX.Element {
  const session = useSession()
  const tab = session.tab.value
  const Activity = ACTIVITIES[tab]
  // Asked for now, its code travels while the frame is built.
  Activity.preload()
  const exercise = session.exercise.value
  // Preload the other tabs, so that a race starts without a download and tabs open while the connection is down.
  useEffect(() => {
    if (!mazeIsShown.value) return
    for (const activity of Object.values(ACTIVITIES)) activity.preload()
    preloadDialogs()
  }, [mazeIsShown.value])
  usePrint(() => printableOf(session.room.state, tab), mazeIsShown.value)
  return (
    <div class="frame">
      <Header />
      <Exercises />
      <main>
        <div id="activity" role="tabpanel" tabIndex={-1} aria-labelledby={`tab-${tab}`}>
          {exercise === null ? <Activity /> : <ExerciseScreen id={exercise} onList={openExercises} />}
        </div>
        <ReloadPrompt />
        <FileImporter room={session.room} />
      </main>
      <Footer />
    </div>
  )
}

function ReloadPrompt(): JSX.Element | null {
  const release = useSession().release.value
  const [firstRelease] = useState(release)
  const [dismissed, setDismissed] = useState(false)
  const missing = partIsMissing.value
  const upgraded = release !== firstRelease
  if (!missing && (!upgraded || dismissed)) return null
  return (
    <div class="reload-prompt" role="alert">
      <p>{upgraded ? 'Mazemates was upgraded.' : 'Part of the page did not load.'} Reloading keeps your seat.</p>
      <Button variant="primary" icon={RefreshCw} onClick={(): void => location.reload()}>
        Reload
      </Button>
      {!missing && <IconButton icon={X} label="Not now" variant="ghost" onClick={(): void => setDismissed(true)} />}
    </div>
  )
}
