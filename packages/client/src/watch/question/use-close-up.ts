import type { Playback } from '@mazemates/model/playback/playback'
import { nextVisit } from '@mazemates/model/playback/step-log'
import { useEffect } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { useSession } from '../../room/session.ts'
import type { ShownQuestion } from './use-question.ts'

/** In CSS pixels: the least that a finger and a mouse can hit. */
const TAPPABLE_CELL = 36
const CLICKABLE_CELL = 14
/** The answer lands anywhere in this middle share of the view, so that its place gives nothing away. */
const SPREAD = 0.6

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
    const near = (at: number, cells: number): number =>
      at + 0.5 + ((Math.random() - 0.5) * SPREAD * cells * cell) / side
    board.closeIn({ x: near(answer.x, before.width), y: near(answer.y, before.height) }, side)
    return (): void => board.setView(before)
  }, [board, playback, id])
}
