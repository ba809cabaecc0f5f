import type { Position } from '@mazemates/model/position'
import { clamp } from './camera.ts'
import type { Gestures } from './gestures.ts'
import type { PointerTarget } from './pointer-target.ts'

const MIDDLE_BUTTON = 1
/** Wheel events closer together than this come from one device, in one movement. */
const WHEEL_PAUSE_MS = 200

/** Feeds an element's pointer, wheel and key events to the gestures and the camera, until `signal` aborts. */
export function listen(element: HTMLElement, gestures: Gestures, target: PointerTarget, signal: AbortSignal): void {
  const options = { signal, passive: false }
  let spaceHeld = false
  let wheel = { pans: false, at: -Infinity }

  const pointOf = ({ clientX, clientY }: MouseEvent): Position => {
    const { left, top } = element.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }
  const holdSpace = (held: boolean): void => {
    spaceHeld = held
    element.classList.toggle('board-grabbable', held)
  }
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, handle, options)

  on('pointerdown', (event) => {
    if (event.button > MIDDLE_BUTTON) return
    if (event.button === MIDDLE_BUTTON) event.preventDefault()
    element.setPointerCapture(event.pointerId)
    gestures.down(event, pointOf(event), spaceHeld || event.button === MIDDLE_BUTTON)
  })
  on('pointermove', (event) => {
    gestures.move(event, pointOf(event))
    if (event.isPrimary) target.hover(pointOf(event))
  })
  on('pointerup', (event) => gestures.up(event.pointerId))
  on('pointercancel', (event) => gestures.cancel(event.pointerId))
  on('lostpointercapture', (event) => gestures.cancel(event.pointerId))
  on('pointerleave', () => target.hover(null))
  // Safari scrolls and reloads on some touches in spite of `touch-action`.
  on('touchmove', (event) => event.preventDefault())

  on('wheel', (event) => {
    event.preventDefault()
    const { deltaMode, deltaX, deltaY, ctrlKey, metaKey, timeStamp } = event
    const inPixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL
    // Two fingers on a trackpad start with small steps or sideways ones; a pinch on it comes with Ctrl.
    const isTrackpad = inPixels && (deltaX !== 0 || (Math.abs(deltaY) < 40 && Number.isInteger(deltaY)))
    wheel = { pans: timeStamp - wheel.at < WHEEL_PAUSE_MS ? wheel.pans : isTrackpad, at: timeStamp }
    if (wheel.pans && !ctrlKey && !metaKey) target.panBy(-deltaX, -deltaY)
    else target.zoomBy(Math.exp(-clamp(deltaY * (inPixels ? 0.01 : 0.1), -0.25, 0.25)), pointOf(event))
    target.hover(pointOf(event))
  })

  const onKey = ({ code, type }: KeyboardEvent): void => {
    if (code === 'Space') holdSpace(type === 'keydown')
    if (code === 'Escape') gestures.drop()
  }
  addEventListener('keydown', onKey, options)
  addEventListener('keyup', onKey, options)
  addEventListener('blur', () => holdSpace(false), options)
}
