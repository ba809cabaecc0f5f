import type { Position } from '@mazemates/model/position'
import type { ComponentChildren, JSX } from 'preact'

interface OnCellProps {
  cell: Position
  class: string
  children: ComponentChildren
}

/** Covers one cell of the board, inside a round's decor. There `1em` is the side of a cell. */
export function OnCell({ cell: { x, y }, class: name, children }: OnCellProps): JSX.Element {
  return (
    <div class={name} style={{ left: `${x}em`, top: `${y}em` }}>
      {children}
    </div>
  )
}
