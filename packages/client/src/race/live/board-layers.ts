import { FLOOR_MS, stepMsOnto } from '@mazemates/model/step'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import type { FogView } from '@mazemates/sdk/race/fog-memory'
import type { Room } from '@mazemates/sdk/room'
import type { Board } from '../../board/board.ts'
import { FOG_PALETTE } from '../../board/scene.ts'
import { stopAll } from '../../ui/listen.ts'

const TRAIL_CELLS = 14
const REMEMBERED = 1
const IN_SIGHT = 2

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

/**
 * Covers the cells that fog hides. It updates the board directly, since waiting for a render could show a frame
 * uncovered.
 */
export function showFog(board: Board, room: Room): () => void {
  let shown: FogView | null = null
  let values = new Uint8Array()
  let lit: readonly number[] = []
  let seenCount = 0
  function draw(): void {
    const fog = room.phase === 'countdown' || room.phase === 'racing' ? room.race.fog : null
    if (fog !== shown) {
      shown = fog
      values = new Uint8Array(fog ? room.puzzle.maze.cells.length : 0)
      lit = []
      seenCount = 0
      board.update({ overlays: fog ? [{ values, palette: FOG_PALETTE }] : [] })
    }
    if (!fog || fog.inSight === lit) return
    const dimmed = fog.seen.size > seenCount ? [...lit, ...[...fog.seen].slice(seenCount)] : lit
    for (const cell of dimmed) values[cell] = REMEMBERED
    for (const cell of fog.inSight) values[cell] = IN_SIGHT
    board.repaint([...dimmed, ...fog.inSight])
    lit = fog.inSight
    seenCount = fog.seen.size
  }
  draw()
  return room.on('explorers', draw)
}
