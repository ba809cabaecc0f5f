import { LoaderCircle, RefreshCw } from 'lucide-preact'
import type { JSX } from 'preact'
import { BoardView } from '../../board/board-view.tsx'
import { useSession } from '../../room/session.ts'
import { useRoomBoard } from '../../room/use-room-board.ts'
import { Notice } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import type { Asking } from '../question/use-question.ts'
import type { Screening } from '../screening.ts'
import { CompareBoards } from './compare-boards.tsx'
import { SingleBoard } from './single-board.tsx'
import './stage.css'

export function Stage({ screening, asking }: { screening: Screening | null; asking: Asking | null }): JSX.Element {
  if (!screening) return <StillBoard />
  return (
    <>
      {screening.isComparison ? (
        <CompareBoards screening={screening} />
      ) : (
        <SingleBoard screening={screening} asking={asking} />
      )}
      <Wait screening={screening} />
    </>
  )
}

function StillBoard(): JSX.Element {
  const { puzzle } = useSession().built.value
  const { onBoard } = useRoomBoard({ puzzle })
  return <BoardView label={`The maze, ${puzzle.getWidth()} by ${puzzle.getHeight()}`} onBoard={onBoard} zoomButtons />
}

function Wait({ screening }: { screening: Screening }): JSX.Element | null {
  const failure = screening.failure.value
  if (screening.playbacks.value.length > 0) return null
  if (!failure) {
    return (
      <p class="watch-wait">
        <LoaderCircle class="spin" aria-hidden />
        Working out the steps
      </p>
    )
  }
  return (
    <div class="watch-wait failed">
      <Notice tone="error">{failure}</Notice>
      <Button onClick={(): Promise<void> => screening.record()}>Try again</Button>
      <Button variant="primary" icon={RefreshCw} onClick={(): void => location.reload()}>
        Reload
      </Button>
    </div>
  )
}
