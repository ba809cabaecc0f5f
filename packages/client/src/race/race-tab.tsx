import { effect } from '@preact/signals'
import type { JSX } from 'preact'
import { BoardView } from '../board/board-view.tsx'
import { Layout } from '../room/layout.tsx'
import { useSession } from '../room/session.ts'
import { mazeIsShown, useRoomBoard } from '../room/use-room-board.ts'
import { lazy } from '../ui/lazy.tsx'
import { useLiveScreen } from './live/live-screen.tsx'
import { lobbyScreen } from './lobby/lobby-screen.tsx'
import { hasLeftResult, isClassicRace, useShowsParty } from './party/shows-party.ts'
import { TvButtons } from './party/tv-button.tsx'
import { useResultsScreen } from './results/results-screen.tsx'
import { useCommentary } from './use-commentary.ts'
import './race.css'

const Party = lazy(async () => (await import('./party/party.tsx')).Party)
// Game night is fetched early, so that nobody misses a countdown, but not before the first maze is on screen.
effect(() => {
  if (mazeIsShown.value) Party.preload()
})

export function RaceTab(): JSX.Element {
  return useShowsParty() ? <Party /> : <ClassicTab />
}

/** One board stays mounted from lobby to podium. The screen of each phase says what goes on it and around it. */
function ClassicTab(): JSX.Element {
  const { race } = useSession()
  const round = isClassicRace(race.value.round) && !hasLeftResult(race.value.round) ? race.value.round : null
  const { board, onBoard } = useRoomBoard({
    puzzle: round?.results ? round.maze.puzzle : undefined,
    explorers: round?.results === null,
  })
  const live = useLiveScreen(board)
  const resultsScreen = useResultsScreen(board)
  const results = round && resultsScreen
  const { scene, overlay, ...layout } = live ?? results ?? lobbyScreen()
  useCommentary()
  return (
    <div class="race" data-screen={live ? 'live' : results ? 'results' : 'lobby'}>
      <Layout
        {...layout}
        stage={
          <BoardView world="garden" {...scene} onBoard={onBoard}>
            {overlay}
            {layout.mode !== 'focus' && <TvButtons />}
          </BoardView>
        }
      />
    </div>
  )
}
