import type { JSX } from 'preact'
import { BoardView } from '../board/board-view.tsx'
import { Layout } from '../room/layout.tsx'
import { useRoomBoard } from '../room/use-room-board.ts'

export function WatchTab(): JSX.Element {
  const { onBoard } = useRoomBoard()
  return <Layout stage={<BoardView label="The maze" onBoard={onBoard} />} />
}
