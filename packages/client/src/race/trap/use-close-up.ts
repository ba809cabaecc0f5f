import type { Size } from '@mazemates/model/maze'
import type { Rectangle } from '@mazemates/model/rectangle'
import { useEffect } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { ViewGlide } from '../../building/others/view-glide.ts'

export const GLIDE_MS = 500
/** The whole maze shows first, so that a racer sees where they and their victim are. */
const OVERVIEW_MS = 700
/** In CSS pixels. */
const SMALLEST_TARGET = { finger: 44, mouse: 24 }
/** In cells. Enough to show the outer hedge and the star. */
const MARGIN = 0.9

export function closeUpOf({ x, y, width, height }: Rectangle): Rectangle {
  return { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN }
}

/** While there is a quarter, closes in on it if the whole maze's cells are too small to hit. Then it pulls back. */
export function useCloseUp(board: Board | null, { width, height }: Size, quarter: Rectangle | null): void {
  useEffect(() => {
    if (!board || !quarter) return undefined
    const glide = new ViewGlide(board, GLIDE_MS)
    const whole = { x: 0, y: 0, width, height }
    // It also reports the first size, and a phone that is turned.
    const sizes = new ResizeObserver(() => {
      const cell = Math.min(board.host.clientWidth / width, board.host.clientHeight / height)
      const isSmall = cell < SMALLEST_TARGET[matchMedia('(pointer: coarse)').matches ? 'finger' : 'mouse']
      glide.to(isSmall ? closeUpOf(quarter) : { ...whole })
    })
    const timer = setTimeout(() => sizes.observe(board.host), OVERVIEW_MS)
    return (): void => {
      clearTimeout(timer)
      sizes.disconnect()
      glide.stop()
      // From wherever the racer has pinched to.
      new ViewGlide(board, GLIDE_MS).to(whole)
    }
  }, [board, quarter === null])
}
