import type { Room } from '@mazemates/sdk/room'
import { computed, effect, signal } from '@preact/signals'
import type { Board } from '../board/board.ts'
import type { Session } from '../room/session.ts'
import type { LiveAnalysis } from './analysis/live-analysis.ts'
import type { Editor } from './drawing/editor.ts'
import { myMarks } from './drawing/marks.ts'
import { areaOf, cursorOf, type NamedPointer, pointersOf, strokeOf } from './others/pointers.ts'

/** Keeps the board's cursors, marks and trails up to date, with no render. Returns a function that stops. */
export function showInk(board: Board, { room, whyNot }: Session, editor: Editor, analysis: LiveAnalysis): () => void {
  const drawers = signal<NamedPointer[]>([])
  const mazeChanges = signal(0)

  function showOthers(): void {
    const pointers = pointersOf(room)
    board.update({ cursors: pointers.flatMap(cursorOf) })
    // Cursors are cheap to move, but any mark or trail makes the board draw them all again.
    const drawing = pointers.filter(({ stroke, area }) => stroke || area)
    if (drawing.length + drawers.peek().length > 0) drawers.value = drawing
  }

  let shown = ''
  function showMarks(): void {
    mazeChanges.value
    const marks = [...drawers.value.flatMap(areaOf), ...myMarks(editor, room.state.built.puzzle, !whyNot('lead'))]
    const now = JSON.stringify(marks)
    if (now !== shown) board.update({ marks })
    shown = now
  }

  const solveTrail = computed(() => analysis.findings.value?.marks?.trail)
  function showTrails(): void {
    const solved = solveTrail.value ? [{ cells: solveTrail.value }] : []
    board.update({ trails: [...solved, ...drawers.value.flatMap(strokeOf)] })
  }

  const stops = [
    effect(showMarks),
    effect(showTrails),
    room.on('pointer', showOthers),
    room.on('change', () => {
      showOthers()
      mazeChanges.value++
    }),
    revealMyMoves(board, room),
  ]
  showOthers()
  return (): void => {
    for (const stop of stops) stop()
  }
}

/** The board's own `follow` would zoom in on the explorer, though a builder may want to see the whole maze. */
function revealMyMoves(board: Board, room: Room): () => void {
  return room.on('move', (seat) => {
    if (seat === room.me.id && room.explorer) board.reveal(room.explorer.position)
  })
}
