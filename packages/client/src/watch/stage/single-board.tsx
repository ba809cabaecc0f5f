import type { Position } from '@mazemates/model/position'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { BoardView } from '../../board/board-view.tsx'
import type { Mark, Placement } from '../../board/scene.ts'
import type { PlaybackAnimation } from '../animation.ts'
import { GuessCursor } from '../question/guess-cursor.tsx'
import { HeatLabels, heatOverlay } from '../question/heat-map.tsx'
import { useCloseUp } from '../question/use-close-up.ts'
import type { ShownQuestion } from '../question/use-question.ts'
import { useRedrawInput } from '../redraw/redraw-tools.tsx'
import { nameRecipe } from '../wording.ts'
import { GUESS_COLOR } from './colors.ts'
import { usePlaybackBoard } from './use-playback-board.ts'

export interface StageProps {
  animation: PlaybackAnimation
  question: ShownQuestion | null
  /** A slide is about to ask which cell is next, and the ring round the current cell might tell. */
  isQuestionDue?: boolean
}

/** The board of one search or carving, on which a question is answered and revealed. */
export function SingleBoard({ animation, question, isQuestionDue = false }: StageProps): JSX.Element {
  const { maze } = animation.puzzle
  const [board, setBoard] = useState<Board | null>(null)
  const [cursor, setCursor] = useState<Position | null>(null)
  const placement = useSignal<Placement | null>(null)
  const { recipe } = animation
  const playback = animation.playbacks.value.at(0)
  const { reveal = null, myGuess = null } = question ?? {}
  const isOpen = question !== null && reveal === null
  const mayGuess = isOpen && question.mayGuess
  const redrawInput = useRedrawInput(animation)

  const overlays = useMemo(() => (reveal ? [heatOverlay(reveal, maze)] : []), [reveal, maze])
  const marks = useMemo(() => {
    const wanted: (Mark | null)[] = [
      myGuess && { ...myGuess, shape: reveal ? 'brackets' : 'box', color: GUESS_COLOR },
      reveal && { ...reveal.cell, shape: 'box' },
      cursor && { ...cursor, shape: 'brackets' },
    ]
    return wanted.filter((mark) => mark !== null)
  }, [myGuess, reveal, cursor])
  usePlaybackBoard(board, animation, 0, { overlays, marks, hidesHead: isOpen || isQuestionDue })
  useCloseUp(board, playback, question)

  useLayoutEffect(() => {
    if (cursor) board?.reveal(cursor)
  }, [board, cursor])
  useLayoutEffect(() => {
    if (!reveal) return
    board?.reveal(reveal.cell)
    board?.flash(reveal.cell, 'accent')
  }, [board, reveal])

  function guess(cell: Position): void {
    if (!question?.guess(cell)) board?.flash(cell)
  }

  return (
    <BoardView
      label={`The maze. ${nameRecipe(recipe, animation.submissions)}`}
      input={mayGuess ? { mode: 'tap', onTap: guess } : redrawInput}
      onBoard={setBoard}
      onView={(): void => {
        placement.value = board?.getPlacement() ?? null
      }}
      minimap={!question?.mayGuess}
      axes
      zoomButtons
    >
      {mayGuess && playback && recipe.kind === 'solve' && (
        <GuessCursor playback={playback} start={recipe.start} cursor={cursor} onMove={setCursor} onGuess={guess} />
      )}
      {reveal && <HeatLabels reveal={reveal} placement={placement} />}
    </BoardView>
  )
}
