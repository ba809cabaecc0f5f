import type { Position } from '@mazemates/model/position'
import { unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { Notice, Stat, Stats } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { Segmented } from '../ui/choices.tsx'
import type { Preview } from './file-worker.ts'
import { PreviewBoard } from './preview-board.tsx'
import type { Ends } from './suggest-ends.ts'

const ENDS = [
  { value: 'start', label: 'Start' },
  { value: 'goal', label: 'Goal' },
] as const

interface MazePreviewProps {
  preview: Preview
  /** The file's name, shown if the maze has no title. */
  name: string
  onPlace(ends: Partial<Ends>): void
}

export function MazePreview({ preview, name, onPlace }: MazePreviewProps): JSX.Element {
  const puzzle = useMemo(() => unpackPuzzle(preview.maze), [preview])
  const { width, height, start, goal } = preview.maze
  const { suggested } = preview
  const [placing, setPlacing] = useState<keyof Ends>(start && !goal ? 'goal' : 'start')
  const [pickedWall, setPickedWall] = useState(false)

  function place(cell: Position): void {
    setPickedWall(!puzzle.canEnter(cell))
    if (!puzzle.canEnter(cell)) return
    onPlace({ [placing]: cell })
    if (!goal) setPlacing('goal')
  }

  function acceptSuggested(): void {
    setPickedWall(false)
    if (suggested) onPlace(suggested)
  }

  const missing = [...(start ? [] : ['start']), ...(goal ? [] : ['goal'])]
  return (
    <>
      <PreviewBoard puzzle={puzzle} onPick={place} />
      <div class="files-facts" aria-live="polite">
        <bdi class="files-name truncate">{preview.title ?? name}</bdi>
        {missing.length > 0 && (
          <Notice tone="warning">
            It has no {missing.join(' and no ')}. Pick an open cell for the {placing}, or leave that for later.
          </Notice>
        )}
        {suggested && <Button onClick={acceptSuggested}>Place {missing.length > 1 ? 'them' : 'it'} for me</Button>}
        {pickedWall && <Notice tone="error">That is a wall. The {placing} needs an open cell.</Notice>}
        {missing.length === 0 && preview.steps === null && (
          <Notice tone="warning">No trail leads from the start to the goal.</Notice>
        )}
        <Stats>
          <Stat label="Size" value={`${width}×${height}`} />
          <Stat label="Open cells" value={puzzle.maze.count('OPEN')} />
          <Stat label="Fewest steps" value={preview.steps ?? '–'} />
        </Stats>
        {preview.notes.map((note) => (
          <Notice key={note}>{note.replace(/(\(\d+,) /g, '$1\u00a0')}</Notice>
        ))}
        <Segmented label="Pick a cell to place the" options={ENDS} value={placing} onChange={setPlacing} />
      </div>
    </>
  )
}
