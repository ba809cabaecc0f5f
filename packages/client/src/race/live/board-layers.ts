import { FLOOR_MS, stepMsOnto } from '@mazemates/model/step'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import type { Board } from '../../board/board.ts'
import { FogCover } from '../../board/fog-cover.ts'
import { stopAll } from '../../ui/listen.ts'

const TRAIL_CELLS = 14

/** Draws a racer's last few steps behind them. Returns a function that removes the trail. */
export function showTrail(board: Board, room: Room, seat: number): () => void {
  const isMine = seat === room.me.id
  const color = `${SEAT_COLORS[findSeat(room.state, seat)?.color ?? 0]}66`
  let cells = isMine ? room.race.walked.slice(-TRAIL_CELLS) : []
  let timer: ReturnType<typeof setTimeout> | undefined
  const draw = (): void => board.update({ trails: [{ cells, color }] })
  // The 'move' event comes for every step, where 'explorers' comes once for steps that arrive together.
  const stop = room.on('move', (mover, _move, stepped) => {
    const explorer = isMine ? room.explorer : room.state.explorers.get(seat)
    if (mover !== seat || !stepped || !explorer) return
    const { maze } = room.puzzle
    const cell = maze.indexOf(explorer.position)
    clearTimeout(timer)
    draw()
    cells = [...cells, cell].slice(-TRAIL_CELLS)
    // The new cell waits through a slow step, so that the trail does not run ahead of the racer.
    timer = setTimeout(draw, stepMsOnto(maze, cell) - FLOOR_MS)
  })
  draw()
  return stopAll(stop, () => {
    clearTimeout(timer)
    board.update({ trails: [] })
  })
}

/** Keeps the board's fog in step with the racer's sight. Returns a function that stops doing so. */
export function showFog(board: Board, room: Room): () => void {
  const cover = new FogCover(board)
  function draw(): void {
    cover.draw(room.puzzle.maze, room.phase === 'countdown' || room.phase === 'racing' ? room.race.fog : null)
  }
  draw()
  return room.on('explorers', draw)
}
