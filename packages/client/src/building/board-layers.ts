import { computed, effect, signal } from '@preact/signals'
import type { Board } from '../board/board.ts'
import type { Session } from '../room/session.ts'
import { stopAll } from '../ui/listen.ts'
import type { LiveAnalysis } from './analysis/live-analysis.ts'
import type { Editor } from './drawing/editor.ts'
import { myMarks } from './drawing/marks.ts'
import { type NamedPointer, pointersOf, strokeOf } from './others/pointers.ts'

/** Keeps the board's cursors, marks and trails up to date without rendering. Returns a function that stops this. */
export function showLayers(
  board: Board,
  { room, work, whyNot }: Session,
  editor: Editor,
  analysis: LiveAnalysis,
): () => void {
  const drawers = signal<NamedPointer[]>([])
  const mazeChanges = signal(0)

  function showOthers(): void {
    const pointers = pointersOf(room)
    board.update({ cursors: pointers.flatMap(({ at, id, name, color }) => (at ? { ...at, id, name, color } : [])) })
    // Moving a cursor is cheap, but setting marks or trails redraws all of them, so skip that while nobody draws.
    const drawing = pointers.filter(({ stroke, area }) => stroke || area)
    if (drawing.length + drawers.peek().length > 0) drawers.value = drawing
  }

  let shown = ''
  function showMarks(): void {
    mazeChanges.value
    const areas = drawers.value.flatMap(({ area, color }) => (area ? { ...area, shape: 'box' as const, color } : []))
    const marks = [...areas, ...myMarks(editor, room.state.built.puzzle, !whyNot('edit'))]
    const now = JSON.stringify(marks)
    if (now !== shown) board.update({ marks })
    shown = now
  }

  const solveTrail = computed(() => analysis.findings.value?.marks?.trail)
  function showTrails(): void {
    const solved = solveTrail.value ? [{ cells: solveTrail.value }] : []
    board.update({ trails: [...solved, ...drawers.value.flatMap(strokeOf)] })
  }

  showOthers()
  return stopAll(
    effect(showMarks),
    effect(showTrails),
    room.on('pointer', showOthers),
    work.emitter.on('change', () => mazeChanges.value++),
    room.on('change', () => {
      showOthers()
      mazeChanges.value++
    }),
    // Not the board's `follow`, which would zoom in on the explorer when a builder may want to see the whole maze.
    room.on('move', (seat) => {
      if (seat === room.me.id && room.explorer) board.reveal(room.explorer.position)
    }),
  )
}
