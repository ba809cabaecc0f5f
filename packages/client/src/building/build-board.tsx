import type { Maze } from '@mazemates/model/maze'
import { Position } from '@mazemates/model/position'
import { liveRound } from '@mazemates/protocol/race/state'
import type { ComponentChildren, JSX } from 'preact'
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks'
import { BoardView } from '../board/board-view.tsx'
import type { BoardInput } from '../board/scene.ts'
import { say } from '../room/message.ts'
import { useRoomValue, useSession } from '../room/session.ts'
import { useRoomBoard } from '../room/use-room-board.ts'
import type { LiveAnalysis } from './analysis/live-analysis.ts'
import { Legend, overlaysOf } from './analysis/overlays.tsx'
import { showLayers } from './board-layers.ts'
import type { Editor } from './drawing/editor.ts'
import { Readout } from './drawing/readout.tsx'
import { needsTwoCells, tool } from './drawing/tools.ts'
import { Following, isFollowing, shareView } from './others/follow.tsx'

/** Grid lines show above this share of walls. A carved maze is about half walls, which show where the cells are. */
const SHARE_CLOSED_FOR_GRID = 0.65
const SMALLEST_VISIBLE_CELL_PX = 2

interface BuildBoardProps {
  editor: Editor
  analysis: LiveAnalysis
  children: ComponentChildren
}

export function BuildBoard({ editor, analysis, children }: BuildBoardProps): JSX.Element {
  const session = useSession()
  const { room, whyNot } = session
  const built = useRoomValue(({ state }) => state.built.puzzle)
  const racing = useRoomValue(({ state }) => liveRound(state) !== null)
  const { board, onBoard } = useRoomBoard({ puzzle: racing ? built : undefined })
  const findings = analysis.findings.value
  const overlays = useMemo(() => overlaysOf(findings), [findings?.shading, findings?.marks])
  const mayEdit = !whyNot('edit')
  const mostlyHedge = useRoomValue(({ state }) => isMostlyHedge(state.built.puzzle.maze))

  useLayoutEffect(() => {
    editor.board = board
    return board ? showLayers(board, session, editor, analysis) : undefined
  }, [board, session, editor, analysis])
  // The analysis starts once the maze is on screen, so that its worker's download does not delay the first picture.
  useEffect(() => (board ? analysis.start() : undefined), [board, analysis])

  function hover(cell: Position | null, at: Position | null): void {
    const before = editor.hover.peek()
    if (!cell || !before || !Position.equals(cell, before)) editor.hover.value = cell
    room.point({ at })
  }

  const drawing: BoardInput = {
    mode: 'stroke',
    onStart(cell, { shiftKey, target }): void {
      // Blur the keyboard's cursor first. It would lose the focus a moment later anyway, and that cancels the stroke.
      if (editor.cursor.peek()) (document.activeElement as HTMLElement).blur()
      if (board && (target as Element).clientWidth / board.getView().width < SMALLEST_VISIBLE_CELL_PX) {
        say('The cells are too small to see what you draw. Zoom in.')
      }
      editor.start(cell, shiftKey)
    },
    onMove: (cell) => editor.moveTo(cell),
    onEnd: () => editor.finish(),
    onCancel: () => editor.cancel(),
  }

  return (
    <BoardView
      label={`The maze, ${built.getWidth()} by ${built.getHeight()}`}
      world="garden"
      editing
      grid={mayEdit && (mostlyHedge || needsTwoCells())}
      zoomButtons
      minimap={!isFollowing()}
      overlays={overlays}
      input={mayEdit && tool.value !== 'pan' ? drawing : { mode: 'pan' }}
      onBoard={onBoard}
      onHover={hover}
      onView={(view, byUser): void => shareView(room, view, byUser)}
    >
      {children}
      {board && <Following board={board} />}
      <div class="build-notes">
        <Readout editor={editor} />
        <Legend findings={findings} />
      </div>
    </BoardView>
  )
}

function isMostlyHedge(maze: Maze): boolean {
  return maze.count('CLOSED') > SHARE_CLOSED_FOR_GRID * maze.cells.length
}
