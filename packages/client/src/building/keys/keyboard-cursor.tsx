import type { Position } from '@mazemates/model/position'
import type { JSX, Ref, TargetedKeyboardEvent } from 'preact'
import { useRef } from 'preact/hooks'
import { say } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import type { Editor } from '../drawing/editor.ts'
import { nearestInside } from '../drawing/shapes.ts'
import { needsTwoCells } from '../drawing/tools.ts'
import { CursorArea, cellAfter } from './cursor-area.tsx'

/** Drawing without a mouse. While the cursor has the focus, the arrow keys move it instead of the explorer. */
export function KeyboardCursor({ editor, areaRef }: { editor: Editor; areaRef: Ref<HTMLDivElement> }): JSX.Element {
  const { room } = useSession()
  const last = useRef<Position | null>(null)
  const drawsWithShift = useRef(false)

  function goTo(cell: Position): void {
    last.current = cell
    editor.cursor.value = cell
    editor.moveTo(cell)
    editor.board?.reveal(cell)
    room.point({ at: { x: cell.x + 0.5, y: cell.y + 0.5 } })
  }

  function enter(): void {
    goTo(nearestInside(last.current ?? room.explorer?.position ?? { x: 0, y: 0 }, editor.maze))
    const drawing = room.whyNot('edit') ? '' : 'Space uses the tool, Shift and arrows draw, '
    say(`Arrows move the cursor, ${drawing}and Escape leaves it.`)
  }

  function leave(): void {
    editor.cancel()
    editor.cursor.value = null
    room.point({ at: null })
  }

  function press(cell: Position): void {
    const isSecond = editor.unsent.peek() !== null
    drawsWithShift.current = false
    if (!isSecond) editor.start(cell)
    if (isSecond || !needsTwoCells()) editor.finish()
    else if (editor.unsent.peek()) say('Move to the other end, and press Space again.')
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLDivElement>): void {
    const cell = nearestInside(editor.cursor.peek() ?? { x: 0, y: 0 }, editor.maze)
    const next = cellAfter(event, cell, editor.maze)
    if (next) {
      if (event.shiftKey && !editor.unsent.peek()) {
        drawsWithShift.current = true
        editor.start(cell)
      }
      goTo(next)
    } else if (event.key === ' ' || event.key === 'Enter') {
      if (!event.repeat) press(cell)
    } else if (event.key === 'Escape') {
      if (editor.unsent.peek()) editor.cancel()
      else event.currentTarget.blur()
    } else return
    event.preventDefault()
  }

  function onKeyUp({ key }: KeyboardEvent): void {
    if (key === 'Shift' && drawsWithShift.current) editor.finish()
  }

  return (
    <CursorArea
      ref={areaRef}
      label="Maze cursor"
      onFocus={enter}
      onBlur={leave}
      onKeyDown={onKeyDown}
      onKeyUp={onKeyUp}
    />
  )
}
