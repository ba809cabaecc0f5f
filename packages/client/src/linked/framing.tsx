import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { onWindow, stopAll } from '../ui/listen.ts'

/** Keeps the wheel from the board, so that it scrolls the page around the frame. With Ctrl, or a pinch, it still zooms. */
export function leaveWheelToHost(): () => void {
  return onWindow('wheel', (event) => event.ctrlKey || event.metaKey || event.stopPropagation(), { capture: true })
}

/** Keeps the board from cancelling a finger's scroll. The style sheet says when a finger may scroll. */
export function leaveTouchToHost(): () => void {
  return onWindow('touchmove', (event) => event.stopPropagation(), { capture: true })
}

/** Covers an embedded game until it has the focus. Till then, keys and swipes belong to the page around it. */
export function PlayCover(): JSX.Element | null {
  const [isAwake, setAwake] = useState(() => document.hasFocus())
  useLayoutEffect(
    () =>
      stopAll(
        onWindow('keyup', () => setAwake(true)),
        onWindow('blur', () => setAwake(false)),
      ),
    [],
  )
  useLayoutEffect(() => (isAwake ? undefined : leaveTouchToHost()), [isAwake])
  function wake(): void {
    focus()
    setAwake(true)
  }
  if (isAwake) return null
  return (
    <button type="button" class="linked-cover" onClick={wake}>
      <span>Play this maze</span>
    </button>
  )
}
