import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Board } from '../board/board.ts'
import { BoardView } from '../board/board-view.tsx'
import { CursorArea, cellAfter, describeCell } from '../building/keys/cursor-area.tsx'
import { Notice, Stat, Stats } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { Segmented } from '../ui/choices.tsx'
import { keepCellsWhole } from '../ui/words.ts'
import type { Preview } from './file-worker.ts'
import type { Ends } from './suggest-ends.ts'

const ENDS = [
  { value: 'start', label: 'Start' },
  { value: 'goal', label: 'Goal' },
] as const
/** A maze with up to this many cells a side has cells big enough to pick, so it gets no zoom buttons. */
const MOST_CELLS_WITHOUT_ZOOM = 40

interface PreviewBoardProps {
  puzzle: Puzzle
  /** Called for a wall too, which flashes. */
  onPick(cell: Position): void
}

export function PreviewBoard({ puzzle, onPick }: PreviewBoardProps): JSX.Element {
  const { width, height } = puzzle.maze
  const start = puzzle.getExplorerPosition()
  const [board, setBoard] = useState<Board | null>(null)
  const [cursor, setCursor] = useState<Position | null>(null)

  function pick(cell: Position): void {
    if (!puzzle.maze.inMaze(cell)) return
    if (!puzzle.canEnter(cell)) board?.flash(cell)
    onPick(cell)
  }

  function goTo(cell: Position): void {
    setCursor(cell)
    board?.reveal(cell)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!cursor) return
    const next = cellAfter(event, cursor, puzzle.maze)
    if (next) goTo(next)
    else if (event.key === ' ' || event.key === 'Enter') pick(cursor)
    else return
    event.preventDefault()
  }

  return (
    <BoardView
      label={`Preview of the maze, ${width} by ${height}`}
      maze={puzzle.maze}
      start={start}
      goal={puzzle.getGoal()}
      marks={cursor ? [{ ...cursor, shape: 'brackets' }] : []}
      zoomButtons={Math.max(width, height) > MOST_CELLS_WITHOUT_ZOOM}
      input={{ mode: 'tap', onTap: pick }}
      onBoard={setBoard}
    >
      <CursorArea
        label="Preview cursor. Arrows move it, and Space places the start or the goal."
        onFocus={(): void => goTo(start ?? { x: 0, y: 0 })}
        onBlur={(): void => setCursor(null)}
        onKeyDown={onKeyDown}
      />
      <p class="files-readout" aria-live="polite">
        {cursor && describeCell(puzzle, cursor)}
      </p>
    </BoardView>
  )
}

interface PreviewFactsProps {
  preview: Preview
  puzzle: Puzzle
  /** The end that the next picked cell becomes. */
  placing: keyof Ends
  pickedWall: boolean
  onPlacing(end: keyof Ends): void
  onPlace(ends: Ends): void
}

export function PreviewFacts({ preview, puzzle, placing, pickedWall, ...on }: PreviewFactsProps): JSX.Element {
  const { width, height, start, goal } = preview.maze
  const { suggested } = preview
  const hasTerrain = preview.maze.layers?.cost !== undefined
  const missing = [...(start ? [] : ['start']), ...(goal ? [] : ['goal'])]
  return (
    <div class="files-facts" aria-live="polite">
      {missing.length > 0 && (
        <Notice tone="warning">
          It has no {missing.join(' and no ')}. Pick an open cell for the {placing}, or leave that for later.
        </Notice>
      )}
      {suggested && (
        <Button onClick={(): void => on.onPlace(suggested)}>Place {missing.length > 1 ? 'them' : 'it'} for me</Button>
      )}
      {pickedWall && <Notice tone="error">That is a wall. The {placing} needs an open cell.</Notice>}
      {missing.length === 0 && preview.steps === null && (
        <Notice tone="warning">No trail leads from the start to the goal.</Notice>
      )}
      <Stats>
        <Stat label="Size" value={`${width}×${height}`} />
        <Stat label="Open cells" value={puzzle.maze.count('OPEN')} />
        <Stat label="Fewest steps" value={preview.steps ?? '–'} />
        {hasTerrain && <Stat label="Lowest cost" value={preview.cost ?? '–'} />}
      </Stats>
      {preview.notes.map((note) => (
        <Notice key={note}>{keepCellsWhole(note)}</Notice>
      ))}
      <Segmented label="Pick a cell to place the" options={ENDS} value={placing} onChange={on.onPlacing} />
    </div>
  )
}
