import type { Playback } from '@mazemates/model/playback/playback'
import { nextVisit } from '@mazemates/model/playback/step-log'
import { useEffect } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { clamp } from '../../board/camera.ts'
import { useSession } from '../../room/session.ts'
import type { ShownQuestion } from './use-question.ts'

/** In CSS pixels: the least that a finger and a mouse can hit. */
const TAPPABLE_CELL = 36
const CLICKABLE_CELL = 14
/** The answer lands anywhere in this middle share of the view: clear of the zoom buttons, but giving nothing away. */
const SPREAD = 0.6

/** Along one axis, the middle of a view that shows this cell, and as much of the maze as it can. */
function middleNear(cell: number, cellsInView: number, cellsInMaze: number): number {
  const half = Math.min(cellsInView - 1, cellsInMaze) / 2
  const reach = (SPREAD * cellsInView) / 2
  const centred = cell + 0.5
  const filled = clamp(centred + (2 * Math.random() - 1) * reach, half, cellsInMaze - half)
  return clamp(filled, centred - reach, centred + reach)
}

/** Zooms in for a question until its cells can be hit, and out again when the playback moves on. */
export function useCloseUp(board: Board | null, playback: Playback | undefined, question: ShownQuestion | null): void {
  const { room } = useSession()
  const id = question?.mayGuess ? question.id : null
  useEffect(() => {
    if (!board || !playback || id === null) return undefined
    const { steps, pseudocode } = playback.recording
    const { cell } = board.getPlacement()
    const wanted = matchMedia('(pointer: coarse)').matches ? TAPPABLE_CELL : CLICKABLE_CELL
    const visit = nextVisit(steps, pseudocode, room.watch.step)
    const answer = room.watch.question?.reveal?.cell ?? (visit && room.state.built.puzzle.maze.positionOf(visit.cell))
    if (!answer) return undefined
    const before = board.getView()
    const side = Math.max(cell, wanted)
    const { clientWidth, clientHeight } = board.host
    const x = middleNear(answer.x, clientWidth / side, playback.recording.width)
    const y = middleNear(answer.y, clientHeight / side, playback.recording.height)
    board.closeIn({ x, y }, side)
    return (): void => board.setView(before)
  }, [board, playback, id])
}
