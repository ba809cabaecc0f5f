import type { Position } from '@mazemates/model/position'
import { type Camera, clamp, toMaze } from './camera.ts'
import type { Gestures, GestureTarget } from './gestures.ts'
import type { Scene } from './scene.ts'

const MIDDLE_BUTTON = 1
/** Wheel events closer together than this are one movement, which pans or zooms throughout. */
const WHEEL_PAUSE_MS = 200

type Events = HTMLElementEventMap

interface PointerTarget extends GestureTarget {
  hover(point: Position | null): void
}

/** Translates between a pointer's CSS pixels, the camera's device pixels and the scene's cells. */
export function pointerTarget(
  camera: Camera,
  scene: () => Scene,
  moveByUser: (moveCamera: () => void) => void,
): PointerTarget {
  const onCanvas = ({ x, y }: Position): Position => ({
    x: x * camera.projection.ratio,
    y: y * camera.projection.ratio,
  })
  const inCells = (point: Position): Position => toMaze(camera.projection, onCanvas(point))
  const cellAt = (point: Position): Position => ({ x: Math.floor(inCells(point).x), y: Math.floor(inCells(point).y) })
  const inMaze = (cell: Position): boolean => scene().maze?.inMaze(cell) ?? false
  return {
    cellAt,
    inMaze,
    input: () => scene().input,
    zoomBy: (factor, anchor) => moveByUser(() => camera.zoomBy(factor, onCanvas(anchor))),
    panBy(dx, dy): void {
      const { x, y } = onCanvas({ x: dx, y: dy })
      moveByUser(() => camera.panBy(x, y))
    },
    hover(point): void {
      if (point && inMaze(cellAt(point))) scene().onHover?.(cellAt(point), inCells(point))
      else scene().onHover?.(null, null)
    },
  }
}

/** Feeds an element's pointer, wheel and key events to the gestures and the camera, until `signal` aborts. */
export function listenForInput(
  element: HTMLElement,
  gestures: Gestures,
  target: PointerTarget,
  signal: AbortSignal,
): void {
  const options = { signal, passive: false }
  function on<Name extends keyof Events>(name: Name, handle: (event: Events[Name]) => void): void {
    element.addEventListener(name, handle, options)
  }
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
    // A two-finger scroll on a trackpad starts with small or sideways steps. A trackpad pinch sets `ctrlKey`.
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
