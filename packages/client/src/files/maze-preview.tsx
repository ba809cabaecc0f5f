import type { Position } from '@mazemates/model/position'
import { unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { JSX } from 'preact'
import { useMemo, useRef, useState } from 'preact/hooks'
import type { Board } from '../board/board.ts'
import { BoardView } from '../board/board-view.tsx'
import { Notice, Stat, Stats } from '../ui/blocks.tsx'
import { Segmented } from '../ui/choices.tsx'
import type { Preview } from './file-worker.ts'

type End = 'start' | 'goal'

const ENDS = [
  { value: 'start', label: 'Start' },
  { value: 'goal', label: 'Goal' },
] as const

interface MazePreviewProps {
  preview: Preview
  /** The file's. */
  name: string
  onPlace(end: Partial<Record<End, Position>>): void
}

export function MazePreview({ preview, name, onPlace }: MazePreviewProps): JSX.Element {
  const puzzle = useMemo(() => unpackPuzzle(preview.maze), [preview])
  const { width, height, start, goal } = preview.maze
  const board = useRef<Board | null>(null)
  const [placing, setPlacing] = useState<End>(start && !goal ? 'goal' : 'start')
  const [tappedWall, setTappedWall] = useState(false)

  function place(cell: Position): void {
    if (!puzzle.maze.inMaze(cell)) return
    setTappedWall(!puzzle.canEnter(cell))
    if (puzzle.canEnter(cell)) {
      onPlace({ [placing]: cell })
      if (!goal) setPlacing('goal')
    } else {
      board.current?.flash({ ...cell, width: 1, height: 1 })
    }
  }

  const missing = [...(start ? [] : ['start']), ...(goal ? [] : ['goal'])]
  return (
    <>
      <div class="files-board">
        <BoardView
          label={`Preview of the maze, ${width} by ${height}`}
          maze={puzzle.maze}
          start={start}
          goal={goal}
          input={{ mode: 'tap', onTap: place }}
          onBoard={(ready): void => {
            board.current = ready
          }}
        />
      </div>
      <div class="files-facts" aria-live="polite">
        <bdi class="files-name truncate">{preview.title ?? name}</bdi>
        {missing.length > 0 && (
          <Notice tone="warning">
            It has no {missing.join(' and no ')}. Tap an open cell to place the {placing}, or leave that for later.
          </Notice>
        )}
        {tappedWall && <Notice tone="error">That is a wall. The {placing} needs an open cell.</Notice>}
        {missing.length === 0 && preview.steps === null && (
          <Notice tone="warning">No trail leads from the start to the goal.</Notice>
        )}
        <Stats>
          <Stat label="Size" value={`${width}×${height}`} />
          <Stat label="Open cells" value={puzzle.maze.count('OPEN')} />
          <Stat label="Fewest steps" value={preview.steps ?? '–'} />
        </Stats>
        {preview.notes.map((note) => (
          <Notice key={note}>{note}</Notice>
        ))}
        <Segmented label="A tap on the maze places the" options={ENDS} value={placing} onChange={setPlacing} />
      </div>
    </>
  )
}
