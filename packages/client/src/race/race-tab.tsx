import type { JSX } from 'preact'
import { BoardView } from '../board/board-view.tsx'
import { Layout } from '../room/layout.tsx'
import { useSession } from '../room/session.ts'
import { useRoomBoard } from '../room/use-room-board.ts'
import { useLiveScreen } from './live/live-screen.tsx'
import { lobbyScreen } from './lobby/lobby-screen.tsx'
import { useResultsScreen } from './results/results-screen.tsx'
import { useCommentary } from './use-commentary.ts'
import './race.css'

/** One board stays mounted from lobby to podium. The screen of each phase says what goes on it and around it. */
export function RaceTab(): JSX.Element {
  const { round } = useSession().race.value
  const { board, onBoard } = useRoomBoard({
    puzzle: round?.results ? round.maze.puzzle : undefined,
    explorers: round?.results === null,
  })
  const live = useLiveScreen(board)
  const results = useResultsScreen(board)
  const { scene, overlay, ...layout } = live ?? results ?? lobbyScreen()
  useCommentary()
  return (
    <div class="race" data-screen={live ? 'live' : results ? 'results' : 'lobby'}>
      <Layout
        {...layout}
        stage={
          <BoardView world="garden" {...scene} onBoard={onBoard}>
            {overlay}
          </BoardView>
        }
      />
    </div>
  )
}
