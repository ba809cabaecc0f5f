import { LoaderCircle, RefreshCw } from 'lucide-preact'
import type { JSX } from 'preact'
import { BoardView } from '../../board/board-view.tsx'
import { useSession } from '../../room/session.ts'
import { useRoomBoard } from '../../room/use-room-board.ts'
import { Notice } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import type { PlaybackAnimation } from '../animation.ts'
import { CompareBoards } from './compare-boards.tsx'
import { SingleBoard, type StageProps } from './single-board.tsx'
import './stage.css'

export function Stage({ animation, question }: StageProps): JSX.Element {
  return (
    <>
      {animation.isComparison ? (
        <CompareBoards animation={animation} />
      ) : (
        <SingleBoard animation={animation} question={question} />
      )}
      <RecordingStatus animation={animation} />
    </>
  )
}

export function IdleBoard(): JSX.Element {
  const { puzzle } = useSession().built.value
  const { onBoard } = useRoomBoard({ puzzle })
  return (
    <BoardView
      label={`The maze, ${puzzle.getWidth()} by ${puzzle.getHeight()}`}
      onBoard={onBoard}
      world="garden"
      editing
      axes
      zoomButtons
    />
  )
}

function RecordingStatus({ animation }: { animation: PlaybackAnimation }): JSX.Element | null {
  const failure = animation.failure.value
  if (animation.playbacks.value.length > 0) return null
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
      <Button onClick={(): Promise<void> => animation.record()}>Try again</Button>
      <Button variant="primary" icon={RefreshCw} onClick={(): void => location.reload()}>
        Reload
      </Button>
    </div>
  )
}
