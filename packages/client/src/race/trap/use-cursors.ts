import type { Room } from '@mazemates/sdk/room'
import { useEffect } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { pointersOf } from '../../building/others/pointers.ts'
import { stopAll } from '../../ui/listen.ts'

/** More would bury the maze, so a crowd shows those that moved last. */
const MOST_CURSORS = 8

/** Keeps the other racers' cursors on the board, without rendering any component. */
export function useCursors(room: Room, board: Board | null): void {
  useEffect(() => {
    if (!board) return undefined
    let latest: number[] = []
    function show(seat: number): void {
      latest = [seat, ...latest.filter((other) => other !== seat)].slice(0, MOST_CURSORS)
      const cursors = pointersOf(room).flatMap(({ id, name, color, at }) =>
        at && latest.includes(id) ? { ...at, id, name, color } : [],
      )
      board?.update({ cursors })
    }
    return stopAll(room.on('pointer', show), () => room.point({ at: null }))
  }, [board])
}
