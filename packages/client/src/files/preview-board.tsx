import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Board } from '../board/board.ts'
import { BoardView } from '../board/board-view.tsx'
import { CursorArea, cellAfter, describeCell } from '../building/keys/cursor-area.tsx'

/** A maze with up to this many cells a side has cells big enough to pick, so it gets no zoom buttons. */
const MOST_CELLS_WITHOUT_ZOOM = 40

/** A maze on which a cell is picked, by a tap or by keyboard. A picked wall flashes. */
export function PreviewBoard({ puzzle, onPick }: { puzzle: Puzzle; onPick(cell: Position): void }): JSX.Element {
  const { maze } = puzzle
  const [board, setBoard] = useState<Board | null>(null)
  const [cursor, setCursor] = useState<Position | null>(null)

  function pick(cell: Position): void {
    if (!maze.inMaze(cell)) return
    if (!puzzle.canEnter(cell)) board?.flash(cell)
    onPick(cell)
  }

  function goTo(cell: Position): void {
    setCursor(cell)
    board?.reveal(cell)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!cursor) return
    const next = cellAfter(event, cursor, maze)
    if (next) goTo(next)
    else if (event.key === ' ' || event.key === 'Enter') pick(cursor)
    else return
    event.preventDefault()
  }

  return (
    <div class="files-board">
      <BoardView
        label={`Preview of the maze, ${maze.width} by ${maze.height}`}
        maze={maze}
        start={puzzle.getExplorerPosition()}
        goal={puzzle.getGoal()}
        marks={cursor ? [{ ...cursor, shape: 'brackets' }] : []}
        zoomButtons={Math.max(maze.width, maze.height) > MOST_CELLS_WITHOUT_ZOOM}
        input={{ mode: 'tap', onTap: pick }}
        onBoard={setBoard}
      >
        <CursorArea
          label="Preview cursor. Arrows move it, and Space places the start or the goal."
          onFocus={(): void => goTo(puzzle.getExplorerPosition() ?? { x: 0, y: 0 })}
          onBlur={(): void => setCursor(null)}
          onKeyDown={onKeyDown}
        />
        <p class="files-readout" aria-live="polite">
          {cursor && describeCell(puzzle, cursor)}
        </p>
      </BoardView>
    </div>
  )
}
