import type { Seat } from '@mazemates/protocol/people/seat'
import type { ComponentChildren, JSX, RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Avatar } from '../../ui/avatar.tsx'
import { classes } from '../../ui/classes.ts'
import { prefersReducedMotion } from '../../ui/reduced-motion.ts'
import { useViewer } from './tv-mode.ts'
import './rows.css'

export interface Row extends Pick<Seat, 'id' | 'name' | 'color' | 'bot'> {
  /** Null where a rank would give the way away. */
  readonly rank: number | null
  readonly tally: ComponentChildren
}

interface RowsProps {
  label: string
  rows: readonly Row[]
  most: number
}

/** The first few racers and the viewer. A row slides to its new place when the order changes. */
export function Rows({ label, rows, most }: RowsProps): JSX.Element {
  const viewer = useViewer()
  const isMine = ({ id }: Row): boolean => id === viewer
  const mine = rows.slice(most).filter(isMine)
  const shown = [...rows.slice(0, most - mine.length), ...mine]
  const isLeadClear = rows.filter(({ rank }) => rank === 1).length <= rows.length / 2
  const list = useSliding(shown.map(({ id }) => id).join())
  return (
    <div class="party-rows">
      <ol ref={list} aria-label={label}>
        {shown.map((row) => (
          <li
            key={row.id}
            class={classes('party-sheet', isLeadClear && row.rank === 1 && 'leads', isMine(row) && 'mine')}
          >
            {row.rank !== null && <span class="party-rank">{row.rank}</span>}
            <Avatar seat={row} />
            <bdi class="truncate">{isMine(row) ? 'You' : row.name}</bdi>
            <span class="party-tally">{row.tally}</span>
          </li>
        ))}
      </ol>
      {rows.length > shown.length && <p>and {rows.length - shown.length} more</p>}
    </div>
  )
}

/** When the order changes, each item glides from the place that it had. */
function useSliding(order: string): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null)
  const before = useRef<Element[]>([])
  useLayoutEffect(() => {
    const items = [...(list.current?.children ?? [])] as HTMLElement[]
    const isStill = prefersReducedMotion()
    for (const item of isStill ? [] : items) {
      const from = items[before.current.indexOf(item)]
      if (!from || from === item) continue
      const start = `translate(${from.offsetLeft - item.offsetLeft}px, ${from.offsetTop - item.offsetTop}px)`
      item.animate({ transform: [start, 'none'] }, { duration: 240, easing: 'ease-out' })
    }
    before.current = items
  }, [order])
  return list
}
