import type { Puzzle } from '@mazemates/model/puzzle'
import type { JSX } from 'preact'
import { useRoomValue } from '../../room/session.ts'
import { classes } from '../../ui/classes.ts'
import { describeCell } from './describe-cell.ts'
import type { Editor } from './editor.ts'
import { isTooBig, whyNotHere } from './marks.ts'

/** Names the cell that is aimed at. A screen reader hears it only for the keyboard's cursor. */
export function Readout({ editor }: { editor: Editor }): JSX.Element {
  const text = useRoomValue((room) => describeAim(editor, room.state.built.puzzle, !room.whyNot('lead')), [editor])
  const byKeyboard = editor.cursor.value !== null
  return (
    <p class={classes('build-readout', byKeyboard && 'by-keyboard')} aria-live={byKeyboard ? 'polite' : 'off'}>
      {text}
    </p>
  )
}

function describeAim(editor: Editor, puzzle: Puzzle, leads: boolean): string {
  const sketch = editor.sketch.value
  if (sketch && 'area' in sketch)
    return `${sketch.area.width} × ${sketch.area.height}${isTooBig(sketch) ? ', too big' : ''}`
  const cell = editor.cursor.value ?? editor.hover.value
  if (!cell) return ''
  const makesSquare = leads && whyNotHere(puzzle, cell)?.code === 'square'
  return `${describeCell(puzzle, cell)}${makesSquare ? ', would open a 2x2 square' : ''}`
}
