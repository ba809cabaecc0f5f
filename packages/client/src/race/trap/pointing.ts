import type { Position } from '@mazemates/model/position'
import { piecesOf, type TrapRound } from '@mazemates/model/rounds/trap/pieces'
import { freeCells } from '@mazemates/model/rounds/trap/placing'
import { trapsOf } from '@mazemates/protocol/race/traps'
import type { Room } from '@mazemates/sdk/room'
import type { Board } from '../../board/board.ts'
import { middleOf } from '../../board/camera.ts'
import type { Scene } from '../../board/scene.ts'
import type { Placer } from './placer.ts'

/** In cells. A hedge is drawn narrower than its cell, so a tap beside it is meant for the path. */
const REACH = 0.9

/** The cell that a point stands for: the nearest that this seat can use, if the point is on a hedge beside it. */
export function cellMeantBy(traps: TrapRound, seat: number, point: Position): Position {
  const { maze } = traps.puzzle
  const under = { x: Math.floor(point.x), y: Math.floor(point.y) }
  if (maze.isPassable(under.x, under.y) || traps.items[maze.indexOf(under)]) return under
  const own = piecesOf(traps).flatMap(({ cell, by }) => (by === seat ? cell : []))
  const distanceTo = (cell: Position): number => Math.hypot(middleOf(cell).x - point.x, middleOf(cell).y - point.y)
  const near = [...freeCells(traps, seat), ...own]
    .map((cell) => maze.positionOf(cell))
    .filter((cell) => distanceTo(cell) < REACH)
  return near.sort((a, b) => distanceTo(a) - distanceTo(b))[0] ?? under
}

/** A press counts where it began, when it ends. So a finger that slips does not pan the maze, and a pinch places nothing. */
export function pointerInput(room: Room, board: Board, placer: Placer): Pick<Scene, 'input' | 'onHover'> {
  const meant = (point: Position): Position => cellMeantBy(trapsOf(placer.round), room.me.id, point)
  let pressed = { x: 0, y: 0 }
  return {
    input: {
      mode: 'stroke',
      onStart(_cell, { clientX, clientY }): void {
        const host = board.host.getBoundingClientRect()
        const { left, top, cell } = board.getPlacement()
        const point = { x: (clientX - host.left - left) / cell, y: (clientY - host.top - top) / cell }
        pressed = meant(point)
        room.point({ at: point })
      },
      onMove(): void {},
      onEnd: () => placer.press(pressed),
      onCancel(): void {},
    },
    onHover(_cell, point): void {
      const cell = point && meant(point)
      const { x, y } = placer.aim.peek() ?? {}
      if (cell?.x !== x || cell?.y !== y) placer.aim.value = cell
      // A finger that lifts leaves its cursor where it was.
      if (point) room.point({ at: point })
    },
  }
}
