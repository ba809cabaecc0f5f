import type { Puzzle } from '@mazemates/model/puzzle'
import { isTooBig } from '@mazemates/sdk/building/drawing'
import type { JSX } from 'preact'
import { useRoomValue } from '../../room/session.ts'
import { classes } from '../../ui/classes.ts'
import { describeCell } from '../keys/cursor-area.tsx'
import type { Editor } from './editor.ts'
import { whyNotHere } from './refusals.ts'

/** Names the cell under the pointer or cursor. A screen reader hears it only when the keyboard moves the cursor. */
export function Readout({ editor }: { editor: Editor }): JSX.Element {
  const text = useRoomValue((room) => describeAim(editor, room.state.built.puzzle, !room.whyNot('edit')), [editor])
  const byKeyboard = editor.cursor.value !== null
  return (
    <p class={classes('build-readout', byKeyboard && 'by-keyboard')} aria-live={byKeyboard ? 'polite' : 'off'}>
      {text}
    </p>
  )
}

function describeAim(editor: Editor, puzzle: Puzzle, mayEdit: boolean): string {
  const unsent = editor.unsent.value
  if (unsent && 'area' in unsent)
    return `${unsent.area.width} × ${unsent.area.height}${isTooBig(unsent) ? ', too big' : ''}`
  const cell = editor.cursor.value ?? editor.hover.value
  if (!cell) return ''
  const makesSquare = mayEdit && whyNotHere(puzzle, cell)?.code === 'square'
  return `${describeCell(puzzle, cell)}${makesSquare ? ', would open a 2x2 square' : ''}`
}
