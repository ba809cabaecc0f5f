import type { Size } from '@mazemates/model/maze'
import type { Rectangle } from '@mazemates/model/rectangle'
import { formatCount } from '@mazemates/model/words'
import { isOnTerrain } from '@mazemates/protocol/watch/recipe'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { BoardView } from '../../board/board-view.tsx'
import type { PlaybackAnimation } from '../animation.ts'
import { type Contender, contendersOf } from '../contenders.tsx'
import { useRedrawInput } from '../redraw/redraw-tools.tsx'
import { usePlaybackBoard } from './use-playback-board.ts'

interface RunProps {
  animation: PlaybackAnimation
  contender: Contender
  place: number
}

const CAPTION_EMS = 2.9
/** Steps and cost do not fit beside a search's name over a board narrower than this, so they get a line of their own. */
const NARROW_EMS = 24
const LINE_EMS = 1.35

export function CompareBoards({ animation }: { animation: PlaybackAnimation }): JSX.Element {
  const { maze } = animation.puzzle
  const boards = useMemo(() => new Set<Board>(), [])
  const grid = useRef<HTMLDivElement>(null)
  const contenders = contendersOf(animation)
  const hasCosts = isOnTerrain(animation.recipe)
  useLayoutEffect(() => {
    const element = grid.current as HTMLDivElement
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize)
      const boardWidth = contentRect.width / arrange(contenders.length, maze, contentRect, CAPTION_EMS * em).columns
      const isStacked = element.classList.toggle('stacked', hasCosts && boardWidth < NARROW_EMS * em)
      const caption = (CAPTION_EMS + (isStacked ? LINE_EMS : 0)) * em
      const { columns, height } = arrange(contenders.length, maze, contentRect, caption)
      element.style.setProperty('--columns', `${columns}`)
      element.style.setProperty('--rows', `${caption}px ${height}px`)
    })
    observer.observe(element)
    return (): void => observer.disconnect()
  }, [maze.width, maze.height, contenders.length, hasCosts])
  return (
    <div ref={grid} class="watch-compare">
      {contenders.map((contender, place) => (
        <CompareBoard key={place} animation={animation} contender={contender} place={place} boards={boards} />
      ))}
    </div>
  )
}

/** Panning or zooming one of `boards` moves them all. */
function CompareBoard({ boards, ...run }: RunProps & { boards: Set<Board> }): JSX.Element {
  const [board, setBoard] = useState<Board | null>(null)
  usePlaybackBoard(board, run.animation, run.place)
  useLayoutEffect(() => {
    if (!board) return undefined
    boards.add(board)
    return (): void => void boards.delete(board)
  }, [board])
  function shareView(view: Rectangle, byUser: boolean): void {
    if (byUser) for (const other of boards) if (other !== board) other.setView(view)
  }
  const input = useRedrawInput(run.animation)
  const { label } = run.contender
  return (
    <figure aria-label={label}>
      <Caption {...run} />
      <BoardView label={`The maze. ${label}`} input={input} onBoard={setBoard} onView={shareView} minimap={false} />
    </figure>
  )
}

function Caption({ animation, contender, place }: RunProps): JSX.Element {
  const playback = animation.playbacks.value.at(place)
  const isDone = playback !== undefined && animation.step.value >= playback.length
  return (
    <figcaption>
      <p>
        <b class="truncate">{contender.name}</b>
        {isDone && contender.verdict}
      </p>
      <p class="muted">
        {formatCount(playback?.counts.visited ?? 0)} visited
        {contender.showsFrontier && ` · max frontier ${formatCount(playback?.counts.largestFrontier ?? 0)}`}
        {isDone && contender.score !== null && ` · score ${formatCount(contender.score)}`}
      </p>
    </figcaption>
  )
}

/** The grid that shows `count` mazes largest, each under a caption, and the height of one board in it. */
export function arrange(count: number, maze: Size, space: Size, caption: number): { columns: number; height: number } {
  const grids = Array.from({ length: count }, (_, fewer) => {
    const columns = count - fewer
    const tallest = space.height / Math.ceil(count / columns) - caption
    const fitted = Math.min(tallest, ((space.width / columns) * maze.height) / maze.width)
    // A very wide, low maze still needs a board tall enough to see and zoom.
    return { columns, fitted, height: Math.floor(Math.max(fitted, tallest / 3, 0)) }
  })
  const { columns, height } = grids.reduce((best, grid) => (grid.fitted >= best.fitted ? grid : best))
  return { columns, height }
}
