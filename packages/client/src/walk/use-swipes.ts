import type { Direction } from '@mazemates/model/direction'
import type { Position } from '@mazemates/model/position'
import { useLayoutEffect } from 'preact/hooks'
import { Gestures } from '../board/gestures.ts'
import { onWindow, stopAll } from '../ui/listen.ts'

/** Hears swipes anywhere on the page but on a control, while it is given a listener. */
export function useSwipes(onSwipe: ((way: Direction) => void) | null): void {
  useLayoutEffect(() => {
    if (!onSwipe) return undefined
    const gestures = new Gestures({
      input: () => ({ mode: 'swipe', onSwipe }),
      cellAt: (point) => point,
      inMaze: () => true,
      panBy(): void {},
      zoomBy(): void {},
    })
    const pointOf = ({ x, y }: PointerEvent): Position => ({ x, y })
    let latest = 0
    return stopAll(
      onWindow('pointerdown', (event) => {
        if ((event.target as Element).closest('button, dialog')) return
        // The newest finger steers, so a thumb that rests on the glass does not get in the way.
        gestures.cancel(latest)
        latest = event.pointerId
        gestures.down(event, pointOf(event), false)
      }),
      onWindow('pointermove', (event) => gestures.move(event, pointOf(event))),
      onWindow('pointerup', ({ pointerId }) => gestures.up(pointerId)),
      onWindow('pointercancel', ({ pointerId }) => gestures.cancel(pointerId)),
      // Safari scrolls and reloads on some touches in spite of `touch-action`.
      onWindow('touchmove', (event) => (event.target as Element).closest('dialog') || event.preventDefault(), {
        passive: false,
      }),
    )
  }, [onSwipe])
}
