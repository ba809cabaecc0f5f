import type { Cells } from '@mazemates/model/exercises/rules'
import type { OpenSheet } from '@mazemates/model/exercises/sheet'
import type { Task } from '@mazemates/model/exercises/task'
import { Working } from '@mazemates/model/exercises/working'
import { type Maze, VISITED } from '@mazemates/model/maze'
import { WAITING } from '@mazemates/model/playback/cell-states'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import type { Signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Board } from '../board/board.ts'
import { BoardView } from '../board/board-view.tsx'
import type { BoardInput, Paint, Scene } from '../board/scene.ts'
import { lineBetween } from '../building/drawing/shapes.ts'
import { CursorArea, cellAfter, describeCell } from '../building/keys/cursor-area.tsx'
import { sayForNow } from '../room/message.ts'
import { letterAt } from './answer-strip.tsx'
import { choose } from './choose.ts'

/** Watch's colours, without the dot that would lie under a letter. */
const PALETTE: readonly Paint[] = Object.assign([], { [VISITED]: 'visited', [WAITING]: 'waiting' })

interface SheetBoardProps {
  task: Task
  sheet: OpenSheet
  cells: Signal<Cells>
  isLocked: boolean
}

/** A pupil counts cells, and a board draws lines between all of them only in an open field. */
export function ruleCells(maze: Maze): void {
  maze.isOpenField = true
}

function sceneOf(task: Task, sheet: OpenSheet, cells: Cells): Partial<Scene> {
  const start = sheet.maze.indexOf(sheet.start)
  if (task.kind === 'cheapest') return { trails: [{ cells: [start, ...cells], color: 'trail' }] }
  const isOrder = task.kind === 'order'
  const visited = isOrder ? cells : new Working(sheet, task.search).order.slice(1, sheet.visits)
  const held = isOrder ? [] : cells
  const values = new Uint8Array(sheet.maze.cells.length)
  for (const cell of [start, ...visited]) values[cell] = VISITED
  for (const cell of held) values[cell] = WAITING
  const labels = [
    ...visited.map((cell, place) => ({ cell, text: `${place + 1}` })),
    ...held.map((cell, place) => ({ cell, text: letterAt(place) })),
  ]
  return {
    overlays: [{ values, palette: PALETTE }],
    labelOf(at) {
      const texts = labels.filter(({ cell }) => cell === at).map(({ text }) => text)
      return texts.length > 0 ? { middle: texts.join() } : null
    },
  }
}

/** A pupil's maze, on which cells are chosen by touch or by keyboard. */
export function SheetBoard({ task, sheet, cells, isLocked }: SheetBoardProps): JSX.Element {
  const { maze, start, goal } = sheet
  const [board, setBoard] = useState<Board | null>(null)
  const [cursor, setCursor] = useState<Position | null>(null)
  const area = useRef<HTMLDivElement>(null)
  const unsay = useRef<(() => void) | null>(null)
  const scene = useMemo(() => sceneOf(task, sheet, cells.value), [task.kind, sheet, cells.value])
  const isTrail = task.kind === 'cheapest'
  const lastCell = (): Position => maze.positionOf(cells.peek().at(-1) ?? maze.indexOf(start))
  useLayoutEffect(() => {
    area.current?.focus()
    return (): void => unsay.current?.()
  }, [])

  /** Returns why the cell cannot be chosen, or null. */
  function add(cell: Position): string | null {
    const next = choose(task, sheet, cells.peek(), maze.indexOf(cell))
    if (typeof next === 'string') return next
    cells.value = next
    return null
  }

  function tap(cell: Position): void {
    const reason = add(cell)
    unsay.current?.()
    unsay.current = reason ? sayForNow(reason, 'warning') : null
    if (reason) board?.flash(cell)
  }

  /** A fast finger skips cells. One that strays beside an earlier part of the trail must not cut it. */
  function drag(to: Position): void {
    if (!maze.inMaze(to)) return
    const line = lineBetween(lastCell(), to).slice(1)
    const trail = [maze.indexOf(start), ...cells.peek()]
    const isBack = (cell: Position, place: number): boolean => maze.indexOf(cell) === trail.at(-2 - place)
    const isNew = (cell: Position): boolean => maze.isPassable(cell.x, cell.y) && !trail.includes(maze.indexOf(cell))
    if (line.every(isBack) || line.every(isNew)) line.forEach(add)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isLocked) return
    const from = (!isTrail && cursor) || lastCell()
    const next = cellAfter({ key: event.key }, from, maze)
    if (next) (isTrail ? tap : setCursor)(next)
    else if (event.key === 'Enter' || event.key === ' ') (cursor ? tap : setCursor)(from)
    else return
    event.preventDefault()
  }

  const ignore = (): void => {}
  const input: BoardInput = isTrail
    ? { mode: 'stroke', onStart: tap, onMove: drag, onEnd: ignore, onCancel: ignore }
    : { mode: 'tap', onTap: tap }
  const here = isTrail ? lastCell() : cursor
  const label = here && scene.labelOf?.(maze.indexOf(here))?.middle
  return (
    <BoardView
      {...scene}
      label="Your maze"
      maze={maze}
      start={start}
      goal={goal}
      marks={here ? [{ ...here, shape: isTrail ? 'head' : 'brackets' }] : []}
      input={isLocked ? { mode: 'none' } : input}
      onBoard={setBoard}
      minimap={false}
      axes
    >
      <CursorArea
        ref={area}
        label={`Your answer. ${isTrail ? 'Arrows draw the trail' : 'Arrows move, Enter chooses'}, and Backspace undoes.`}
        onKeyDown={onKeyDown}
      >
        <p class="visually-hidden" aria-live="polite">
          {here && `${describeCell(Puzzle.of(maze, start, goal), here)}${label ? `, marked ${label}` : ''}`}
        </p>
      </CursorArea>
    </BoardView>
  )
}
