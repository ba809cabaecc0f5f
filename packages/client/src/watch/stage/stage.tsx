import type { JSX } from 'preact'
import { BoardView } from '../../board/board-view.tsx'
import { useSession } from '../../room/session.ts'
import { useRoomBoard } from '../../room/use-room-board.ts'
import { CompareBoards } from './compare-boards.tsx'
import { RecordingStatus } from './recording-status.tsx'
import { SingleBoard, type StageProps } from './single-board.tsx'
import './stage.css'

export function Stage({ animation, ...asking }: StageProps): JSX.Element {
  return (
    <>
      {animation.isComparison ? (
        <CompareBoards animation={animation} />
      ) : (
        <SingleBoard animation={animation} {...asking} />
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
